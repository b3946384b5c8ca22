"""What the three commands share."""

import signal
from typing import Any

from django.core.management import BaseCommand, CommandError

from . import BackupError


class BackupCommand(BaseCommand):
    requires_system_checks = []

    def run_from_argv(self, argv: list[str]) -> None:
        # Being stopped must clear away a draft, as Ctrl-C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            super().run_from_argv(argv)
        except KeyboardInterrupt:
            raise SystemExit("Stopped.") from None

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except (BackupError, OSError) as error:
            raise CommandError(error) from error
