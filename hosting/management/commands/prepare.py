from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections

from hosting.storage import collect_if_changed


class Command(BaseCommand):
    help = "Migrate and collect the static files. Run it once before starting several servers."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        connections.close_all()
        try:
            collect_if_changed()
        except OSError as error:
            raise CommandError(
                f"SPINNERET_DATA_DIR cannot take the static files: {error}"
            ) from error
