import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from django.conf import settings
from django.core.management import CommandParser

from hosting.backups import site
from hosting.backups.command import BackupCommand


class Command(BackupCommand):
    help = "Make the site what a backup holds. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the backup, or - for standard input")
        parser.add_argument(
            "--replace", action="store_true", help="delete the site that is there, if there is one"
        )

    def handle(self, *args: Any, file: str, replace: bool, verbosity: int, **options: Any) -> None:
        with _opened(file) as backup:
            header = site.restore(backup, replace=replace)
        if verbosity:
            self.stdout.write(f"Restored the site as it was at {header.made_at}.")
        if not site.keeps_sessions(header):
            remedy = (
                "unset SPINNERET_SECRET_KEY"
                if header.secret_key
                else "set SPINNERET_SECRET_KEY to what it was then"
            )
            self.stderr.write(
                f"The backup was made under another secret key. Before you start the site, {remedy}"
                ", or players will be signed out and guests will lose their games."
            )


@contextmanager
def _opened(name: str) -> Iterator[IO[bytes]]:
    """A backup is read twice, so one that comes down a pipe is first put in a file."""
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        if file.seekable():
            yield file
            return
        with tempfile.TemporaryFile(dir=settings.DATA_DIR) as copy:
            shutil.copyfileobj(file, copy)
            yield copy
