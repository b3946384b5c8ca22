from django.apps import AppConfig
from django.urls import register_converter

from .converters import DayConverter, VariantConverter


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        register_converter(VariantConverter, "variant")
        register_converter(DayConverter, "day")
