from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from config.celery import app


class Command(BaseCommand):
    help = "Run a Celery worker, for a site that has REDIS_URL set."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--threads", type=int, default=4, help="default: %(default)s")

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("With no REDIS_URL, `serve` runs the jobs itself.")
        # Jobs wait on the database far more than they compute, so threads serve.
        pool = ["--pool=threads", f"--concurrency={options['threads']}"]
        app.worker_main(["--quiet", "worker", *pool, "--without-mingle", "--without-gossip"])
