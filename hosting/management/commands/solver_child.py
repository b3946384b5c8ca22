import time
from typing import Any

from django.core.management import BaseCommand
from django.db import close_old_connections

from hosting import solving

IDLE_SECONDS = 0.5


class Command(BaseCommand):
    help = "Do the solver's work until standard input closes. `serve` starts this for itself."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        solving.become_solver()
        solving.end_with_parent()
        # Imported late, so that Numba finds its settings.
        from coach.worker.loop import work

        while True:
            work(seconds=60)
            close_old_connections()
            time.sleep(IDLE_SECONDS)
