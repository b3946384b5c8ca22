from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.utils.module_loading import autodiscover_modules

from hosting import solving
from leaderboards.rated import playing


class Command(BaseCommand):
    help = "Do the solver's work, or with it off the house's games. The site starts this itself."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        solving.become_solver()
        solving.end_with_parent()
        if not settings.SOLVER:
            return solving.work_until_idle(playing.play_next)
        # Imported late, so that Numba finds its settings.
        from coach.worker.loop import work

        autodiscover_modules("tasks")
        return solving.work_until_idle(lambda: work(seconds=60))
