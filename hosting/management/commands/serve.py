import re
import sqlite3
from argparse import ArgumentTypeError
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections
from django.utils.module_loading import import_string

from coach import backlog
from config.celery import app as celery_app
from duels.services import uptime
from hosting import reloading, solving
from hosting.owner import first_start
from hosting.scheduler import Scheduler
from leaderboards.rated import playing

_EVERY_ADDRESS = re.compile(r"//(0\.0\.0\.0|\[::\]):")


def port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise ArgumentTypeError("must be a number from 0 to 65535")
    return int(text)


def host_and_port(text: str) -> tuple[str, int]:
    host, _, number = text.rpartition(":")
    return host.strip("[]") or "127.0.0.1", port(number)


@contextmanager
def listening(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}") from error


@contextmanager
def only_server(host: str, port: int) -> Iterator[None]:
    """Without Redis, a second server would not share the first's sockets, limits or jobs.

    The lock is SQLite's, on an empty file: it works everywhere, and ends with the process.
    """
    with closing(sqlite3.connect(settings.DATA_DIR / "serve.lock", timeout=1)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise CommandError(f"SPINNERET_DATA_DIR cannot be locked: {error}") from error
            from hosting import server

            # If the port is taken too, that is the clearer error.
            with listening(host, port):
                server.listen(host, port, shared=False).close()
            raise CommandError(
                f"Another server is using SPINNERET_DATA_DIR ({settings.DATA_DIR}). Stop it, give "
                "this one a folder of its own, or set DATABASE_URL and REDIS_URL to run several."
            ) from error
        yield


class Command(BaseCommand):
    help = "Migrate the database, collect the static files, and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", default=8000, type=port, help="default: %(default)s")
        parser.add_argument(
            "--share-port", action="store_true", help="let other servers listen on the same port"
        )
        parser.add_argument(
            "--metrics",
            metavar="[HOST:]PORT",
            type=host_and_port,
            help="serve Prometheus metrics there; the default host is 127.0.0.1",
        )
        parser.add_argument(
            "--reload",
            action="store_true",
            help="for development: restart when Python, a template or a static file changes",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        host, is_shared = options["host"], options["share_port"]
        if is_shared and not settings.REDIS_URL:
            raise CommandError("Several servers can work together only with REDIS_URL set.")
        if options["reload"] and not settings.RELOADING:
            reloading.run()
            return
        with nullcontext() if settings.REDIS_URL else only_server(host, options["port"]):
            call_command("prepare")
            self._serve(host, options)

    def _serve(self, host: str, options: dict[str, Any]) -> None:
        # Imported late: one installs Twisted's reactor, and the other reads the collected files.
        from hosting import server

        application = import_string(settings.ASGI_APPLICATION)

        with listening(host, options["port"]):
            listener = server.listen(host, options["port"], shared=options["share_port"])
        if options["metrics"]:
            from hosting.monitoring import exporter

            with listening(*options["metrics"]):
                exporter.start(*options["metrics"])
        if not settings.REDIS_URL:
            Scheduler(celery_app).start()
            solving.keep_child(backlog.has_work if settings.SOLVER else playing.has_work)
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        self.stdout.write(f"Spinneret is at {address} and keeps its data in {settings.DATA_DIR}")
        self._offer_owner_link(address)
        self.stdout.flush()
        uptime.start_heartbeat()
        server.serve(application, listener)

    def _offer_owner_link(self, address: str) -> None:
        """Not by the log, which may be sent elsewhere, or be set to leave it out."""
        if path := first_start.new_path():
            origin = settings.PUBLIC_URL or _EVERY_ADDRESS.sub("//localhost:", address.rstrip("/"))
            self.stdout.write(
                "The site has no owner yet. To make the owner's account, open this link within an "
                f"hour. A restart prints another.\n\n    {origin}{path}\n\n"
            )
        connections.close_all()
