from importlib import import_module

from django.apps import AppConfig


class RacesConfig(AppConfig):
    name = "duels.races"

    def ready(self) -> None:
        import_module("duels.races.receivers")
