"""Django's SQLite backend, with a fair wait for the write lock."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from ..breaker import CircuitBreaker

#: In seconds, however often the lock changes hands meanwhile.
LONGEST_WAIT = 10

_BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_BUSY_RECOVERY}
_breaker = CircuitBreaker()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(_retry_while_locked)


def _retry_while_locked(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    """Try again each millisecond. `executemany` is not retried, so it belongs in a transaction.

    SQLite's own `timeout` backs off to 100 ms, so a move could miss the gaps between a job's
    batches. Nor can it tell a stuck lock from one that keeps changing hands.
    """
    began = stuck_since = time.monotonic()
    version = None
    while True:
        try:
            result = execute(sql, params, many, context)
        except OperationalError as error:
            if many or getattr(error.__cause__, "sqlite_errorcode", None) not in _BUSY:
                raise
            now, before, version = time.monotonic(), version, _data_version(context["connection"])
            if before not in {None, version}:
                stuck_since = now
                _breaker.reset()
            if now - stuck_since >= _breaker.timeout:
                _breaker.trip()
                raise
            if now - began >= LONGEST_WAIT:
                raise
            time.sleep(0.001)
        else:
            if sql.startswith("BEGIN"):
                # Transactions are immediate, so this one holds the only write lock.
                _breaker.reset()
            return result


def _data_version(database: DatabaseWrapper) -> int | None:
    """A number that changes whenever another connection commits."""
    with suppress(sqlite3.OperationalError):
        return int(database.connection.execute("PRAGMA data_version").fetchone()[0])
    return None
