"""The names that jobs go by, when each last finished, and how one outlives its own failure."""

import logging
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.core.cache import cache
from django.db import close_old_connections

from .backends import DATABASE_TROUBLE

logger = logging.getLogger(__name__)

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


@contextmanager
def one_run(name: str) -> Iterator[None]:
    """For the body of a thread's endless loop."""
    try:
        yield
    except DATABASE_TROUBLE as error:
        logger.error("The job %s could not use the database: %s", name, error)
    except Exception:
        logger.exception("The job %s failed. It will run again on schedule.", name)
    finally:
        close_old_connections()
