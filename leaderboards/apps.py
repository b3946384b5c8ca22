from importlib import import_module

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class LeaderboardsConfig(AppConfig):
    name = "leaderboards"

    def ready(self) -> None:
        post_migrate.connect(import_module(f"{self.name}.moderators").make_group, sender=self)
