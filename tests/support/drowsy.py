"""Settings for a rigged server that stocks nothing, and whose solver ends as soon as it is idle."""

from typing import Any

from django.db.backends.signals import connection_created

from hosting import solving
from tests.support.rigged import *  # noqa: F403

SOLVER = True
solving.IDLE_SECONDS = 1


def _stock_nothing(**_: Any) -> None:
    from coach import backlog
    from core import chores

    backlog.VARIANTS, chores.due = {}, lambda **_: []


# These import models, so they cannot be changed until the apps have loaded.
connection_created.connect(_stock_nothing)
