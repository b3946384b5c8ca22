from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from config.celery import app
from core.jobs import SOLVER_QUEUE
from hosting import solving
from leaderboards.rated import playing


class Command(BaseCommand):
    help = "Run a Celery worker, for a site that has REDIS_URL set."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--threads", type=int, default=4, help="default: %(default)s")
        parser.add_argument(
            "--solver", action="store_true", help="do the solver's work, on one core, and no other"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("With no REDIS_URL, `serve` runs the jobs itself.")
        if not options["solver"]:
            # Jobs wait on the database far more than they compute, so threads serve.
            pool = ["--pool=threads", f"--concurrency={options['threads']}"]
            if not settings.SOLVER:
                solving.keep_child(playing.has_work)
        elif settings.SOLVER:
            solving.become_solver()
            pool = ["--pool=solo", f"--queues={SOLVER_QUEUE}", "--hostname=solver@%h"]
        else:
            raise CommandError("SPINNERET_SOLVER is off, so a solver would have no work.")
        app.worker_main(["--quiet", "worker", *pool, "--without-mingle", "--without-gossip"])
