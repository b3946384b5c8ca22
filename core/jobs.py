"""The names that jobs go by, and when each last finished, kept in the cache that all share."""

import time
from collections.abc import Iterable

from django.core.cache import cache

#: The Celery queue that the solver's process serves.
SOLVER_QUEUE = "solver"
#: The job that ends duels whose time is up. It runs every two seconds.
SWEEP = "duels.tasks.end_overdue_duels"


def note_finish(name: str) -> None:
    cache.set(f"finished:{name}", time.time(), None)


def seconds_since(names: Iterable[str]) -> dict[str, float]:
    """Jobs that are not known to have finished are left out."""
    keys = {f"finished:{name}": name for name in names}
    return {keys[key]: max(time.time() - then, 0) for key, then in cache.get_many(keys).items()}
