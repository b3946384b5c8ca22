from importlib import import_module

from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "coach.puzzles"

    def ready(self) -> None:
        import_module("coach.puzzles.receivers")
