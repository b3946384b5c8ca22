import sqlite3
import time
from contextlib import suppress
from typing import Any

from django.db.backends.sqlite3 import base

from ..patience import Patience

#: In seconds, however much the lock changes hands meanwhile.
LONGEST_WAIT = 10

_for_the_lock = Patience()


class Cursor(base.SQLiteCursorWrapper):
    """Waits for the write lock. `executemany` does not, so it belongs inside a transaction.

    SQLite's own wait cannot tell a lock that is stuck from one that is busy, and sleeps ever
    longer, so that whoever has waited longest is the least likely to get it.
    """

    def execute(self, query: str, params: Any = None) -> Any:
        began = stuck_since = time.monotonic()
        version = None
        while True:
            try:
                return super().execute(query, params)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode not in {
                    sqlite3.SQLITE_BUSY,
                    sqlite3.SQLITE_BUSY_RECOVERY,
                }:
                    raise
                now, before, version = time.monotonic(), version, self._version()
                if before not in {None, version}:
                    stuck_since = now
                    _for_the_lock.restore()
                if now - stuck_since >= _for_the_lock.seconds:
                    _for_the_lock.ran_out()
                    raise
                if now - began >= LONGEST_WAIT:
                    raise
            time.sleep(0.001)

    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        if param_names is None and "%%" not in query:
            return query.replace("%s", "?")  # The same, without a regular expression.
        return super().convert_query(query, param_names=param_names)

    def _version(self) -> int | None:
        """A number that changes whenever another connection commits."""
        with suppress(sqlite3.OperationalError):
            return int(self.connection.execute("PRAGMA data_version").fetchone()[0])
        return None


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        connection.execute("PRAGMA busy_timeout = 1")
        return connection

    def create_cursor(self, name: Any = None) -> Any:
        return self.connection.cursor(factory=Cursor)

    def _start_transaction_under_autocommit(self) -> None:
        super()._start_transaction_under_autocommit()  # type: ignore[misc]
        # There is only the one lock, and it has just been had.
        _for_the_lock.restore()
