from importlib import import_module

from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "puzzles"

    def ready(self) -> None:
        import_module("puzzles.receivers")
