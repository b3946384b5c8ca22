"""The `spinneret` command, which is Django's `manage.py` under another name."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from hosting import preflight

from . import __version__, environment

_STARTING = {"prepare", "serve", "worker"}


def main() -> None:
    # Django would answer these with its own version.
    if sys.argv[1:] in (["--version"], ["version"]):
        print(__version__)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        # Django hides a fault in the settings behind "Unknown command", so load them first.
        __import__(os.environ["DJANGO_SETTINGS_MODULE"])
        environment.refuse_unknown()
        preflight.check_database_url()
        if _STARTING & set(sys.argv[1:2]) and not {"-h", "--help"} & set(sys.argv):
            preflight.check_connections()
    except ImproperlyConfigured as error:
        sys.exit(f"spinneret: {error}")
    try:
        execute_from_command_line()
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(f"spinneret: {preflight.database_fault(error)}")
