from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.celery import app


class Command(BaseCommand):
    help = "Run Celery's scheduler, for a site that has REDIS_URL set. One is enough."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("With no REDIS_URL, `serve` runs the jobs itself.")
        app.start(["--quiet", "beat"])
