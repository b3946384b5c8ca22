"""Django's SQLite backend, with a fair wait for the write lock."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from ..breaker import CircuitBreaker

#: In seconds, however often the lock changes hands meanwhile.
LONGEST_WAIT = 10

_BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_BUSY_RECOVERY}
_breaker = CircuitBreaker()
#: A turnstile, held by the one thread that is trying for the write lock again and again. Were they
#: all to try, they would take the GIL from the thread that has the lock.
_turnstile = threading.Lock()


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
    attempt = partial(_attempt, execute, sql, params, many, context)
    # A new transaction does not go ahead of one that is waiting.
    if not (sql.startswith("BEGIN") and _turnstile.locked()):
        try:
            return attempt()
        except OperationalError as error:
            if many or not _is_busy(error):
                raise
    deadline = time.monotonic() + LONGEST_WAIT
    with ExitStack() as turn:
        if _turnstile.acquire(timeout=LONGEST_WAIT):
            turn.callback(_turnstile.release)
        return _poll(attempt, context["connection"], deadline)


def _attempt(execute: Callable[..., Any], sql: str, *others: Any) -> Any:
    result = execute(sql, *others)
    if sql.startswith("BEGIN"):
        # Transactions are immediate, so this one holds the only write lock.
        _breaker.reset()
    return result


def _poll(attempt: Callable[[], Any], database: DatabaseWrapper, deadline: float) -> Any:
    stuck_since, version = time.monotonic(), None
    while True:
        try:
            return attempt()
        except OperationalError as error:
            if not _is_busy(error):
                raise
            now, before, version = time.monotonic(), version, _data_version(database)
            if before not in {None, version}:
                stuck_since = now
                _breaker.reset()
            if now - stuck_since >= _breaker.timeout:
                _breaker.trip()
                raise
            if now >= deadline:
                raise
            time.sleep(0.001)


def _is_busy(error: OperationalError) -> bool:
    return getattr(error.__cause__, "sqlite_errorcode", None) in _BUSY


def _data_version(database: DatabaseWrapper) -> int | None:
    """A number that changes whenever another connection commits."""
    with suppress(sqlite3.OperationalError):
        return int(database.connection.execute("PRAGMA data_version").fetchone()[0])
    return None
