from typing import Any

from django.core.management import BaseCommand
from django.utils.module_loading import autodiscover_modules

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
        solving.work_until_idle(lambda: work(seconds=60))
