from argparse import ArgumentTypeError
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections

from config.celery import app as celery_app
from config.scheduler import Scheduler
from config.storage import collect_if_changed


def port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


class Command(BaseCommand):
    help = "Migrate the database, collect the static files, and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", default=8000, type=port, help="default: %(default)s")

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        connections.close_all()
        collect_if_changed()

        # Imported late: one installs Twisted's reactor, and the other reads the collected files.
        from config.asgi import application
        from config.server import Server

        if not settings.REDIS_URL:
            Scheduler(celery_app).start()
        server = Server(application, options["host"], options["port"], on_listening=self._announce)
        server.run()
        if server.failure:
            raise CommandError(server.failure)

    def _announce(self, address: str) -> None:
        self.stdout.write(f"Spinneret is at {address} and keeps its data in {settings.DATA_DIR}")
        self.stdout.flush()
