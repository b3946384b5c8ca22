import time
from typing import Any

from django.core.management import BaseCommand
from django.db import close_old_connections

from coach import backlog
from hosting import solving
from leaderboards.rated import playing


class Command(BaseCommand):
    help = "Play the house's games while there are any. With the solver off, a job starts this."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        solving.become_solver()
        solving.end_with_parent()
        worked_at = time.monotonic()
        while time.monotonic() < worked_at + solving.IDLE_SECONDS:
            while playing.play_next():
                worked_at = time.monotonic()
            close_old_connections()
            time.sleep(backlog.POLL_SECONDS)
