from importlib import import_module

from django.apps import AppConfig


class QuestsConfig(AppConfig):
    name = "quests"

    def ready(self) -> None:
        import_module("quests.receivers")
