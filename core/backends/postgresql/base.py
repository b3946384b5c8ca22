import select
from functools import cached_property
from types import TracebackType
from typing import Any

from django.db import OperationalError
from django.db.backends.postgresql import base, operations
from django.db.utils import DatabaseErrorWrapper
from psycopg import Cursor, errors
from psycopg_pool import PoolTimeout

from ..patience import Patience

_for_a_lock = Patience()
_for_a_connection = Patience()


class _WatchedErrors(DatabaseErrorWrapper):
    """Shows the backend each of psycopg's errors, before Django turns it into one of its own."""

    wrapper: "DatabaseWrapper"

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        if error is not None:
            self.wrapper.notice(error)
            super().__exit__(kind, error, traceback)


class DatabaseOperations(operations.DatabaseOperations):
    def last_executed_query(self, cursor: Any, sql: Any, params: Any) -> str:
        """psycopg does not keep the text of a statement that it has prepared."""
        return super().last_executed_query(cursor, sql, params) or str(sql)


class DatabaseWrapper(base.DatabaseWrapper):
    """`lock_wait` and `is_read_only` are noted on the connection, to go with it into the pool."""

    ops_class = DatabaseOperations

    @cached_property
    def wrap_database_errors(self) -> DatabaseErrorWrapper:
        return _WatchedErrors(self)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """The pool's own check sleeps after each dead connection, and a restart kills them all."""
        pool: Any = self.pool
        while pool:
            pool.timeout = _for_a_connection.seconds
            connection = super().get_new_connection(conn_params)
            if _is_sound(connection):
                _for_a_connection.restore()
                return connection
            connection.close()
            pool.putconn(connection)
        return super().get_new_connection(conn_params)

    def ensure_connection(self) -> None:
        super().ensure_connection()
        connection, seconds = self.connection, _for_a_lock.seconds
        # Inside a transaction, the setting would be undone by a rollback.
        if self.autocommit and getattr(connection, "lock_wait", None) != seconds:
            with self.wrap_database_errors:
                connection.execute(f"SET lock_timeout = {seconds * 1000:.0f}")
            connection.lock_wait = seconds

    def preparing_cursor(self) -> Any:
        """For SQL that is run again and again: planning it takes longer than running it.

        Django's usual cursor writes the values into the SQL, so it never prepares a statement.
        """
        self.close_if_health_check_failed()
        self.ensure_connection()
        with self.wrap_database_errors:
            cursor = Cursor(self.connection)
        return self._prepare_cursor(cursor)  # type: ignore[attr-defined]

    def notice(self, error: BaseException) -> None:
        match error:
            case errors.LockNotAvailable():
                _for_a_lock.ran_out()
            case PoolTimeout():
                _for_a_connection.ran_out()
            case errors.ReadOnlySqlTransaction():
                # After a failover it may stay so for good, where a new connection would not.
                self.connection.is_read_only = True
                raise OperationalError(*error.args) from error


def _is_sound(connection: Any) -> bool:
    """An idle connection has something to read only if the server has said goodbye."""
    if connection.closed or getattr(connection, "is_read_only", False):
        return False
    poll = select.poll()
    poll.register(connection, select.POLLIN)
    return not poll.poll(0)
