from importlib import import_module

from django.apps import AppConfig


class DuelsConfig(AppConfig):
    name = "duels"

    def ready(self) -> None:
        import_module("duels.receivers")
