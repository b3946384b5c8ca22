from typing import Any

from django.conf import settings
from django.core.management import CommandParser

from hosting.backups import site
from hosting.backups.command import BackupCommand


class Command(BackupCommand):
    help = "Copy the SQLite database in the data folder to DATABASE_URL. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--replace", action="store_true", help="delete the site in PostgreSQL, if there is one"
        )

    def handle(self, *args: Any, replace: bool, verbosity: int, **options: Any) -> None:
        source = settings.DATA_DIR / settings.SQLITE_FILE
        rows = site.move_to_postgres(source, replace=replace)
        if verbosity:
            self.stdout.write(
                f"Copied {rows:,} rows. Start the site with DATABASE_URL set, "
                f"and delete {source} once you are content."
            )
