import sys
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from hosting.backups import site
from hosting.backups.command import BackupCommand


class Command(BackupCommand):
    help = "Copy the whole site into one file. Play can go on meanwhile."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="where to write it, or - for standard output")

    def handle(self, *args: Any, file: str, verbosity: int, **options: Any) -> None:
        if file != "-":
            rows = site.back_up_to(Path(file))
            if verbosity:
                self.stdout.write(f"Backed up {rows:,} rows to {file}.")
        elif sys.stdout.isatty():
            raise CommandError("A backup is not text. Send it to a file or a pipe.")
        else:
            site.back_up(sys.stdout.buffer)
            sys.stdout.buffer.flush()
        site.note_made()
