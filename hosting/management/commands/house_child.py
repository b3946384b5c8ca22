from typing import Any

from django.core.management import BaseCommand

from hosting import solving
from leaderboards.rated import playing


class Command(BaseCommand):
    help = "Play the house's games while there are any. With the solver off, a job starts this."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        solving.become_solver()
        solving.end_with_parent()
        solving.work_until_idle(playing.play_next)
