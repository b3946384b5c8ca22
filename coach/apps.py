from importlib import import_module

from django.apps import AppConfig


class CoachConfig(AppConfig):
    name = "coach"

    def ready(self) -> None:
        import_module("coach.receivers")
