import time
from typing import Any

from django.core.management import BaseCommand
from django.db import close_old_connections
from django.utils.module_loading import autodiscover_modules

from coach import backlog
from hosting import solving


class Command(BaseCommand):
    help = "Do the solver's work while there is any. `serve` starts this for itself."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        solving.become_solver()
        solving.end_with_parent()
        # Imported late, so that Numba finds its settings.
        from coach.worker.loop import work

        autodiscover_modules("tasks")
        worked_at = time.monotonic()
        while time.monotonic() < worked_at + solving.IDLE_SECONDS:
            if work(seconds=60):
                worked_at = time.monotonic()
            close_old_connections()
            time.sleep(backlog.POLL_SECONDS)
