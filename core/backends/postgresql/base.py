"""Django's PostgreSQL backend, made to ride out a restart or a failover."""

from collections.abc import Callable
from typing import Any

import psycopg
from django.db import InternalError, OperationalError
from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

from ..breaker import CircuitBreaker

#: It is set by a statement because PgBouncer refuses it as a connection's `options`.
LOCK_TIMEOUT = "2s"

_breaker = CircuitBreaker()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.execute_wrappers.append(_reconnect_if_read_only)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """Take connections from the pool until one answers.

        `CONN_HEALTH_CHECKS` sleeps for 1, 2, 4… seconds after each dead connection. A restart
        kills them all, so the first requests after it would time out.
        """
        pool: Any = self.pool
        while pool:
            pool.timeout = _breaker.timeout
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                _breaker.trip()
                raise
            try:
                connection.autocommit = True
                connection.execute(f"SET lock_timeout = '{LOCK_TIMEOUT}'")
            except psycopg.OperationalError:
                connection.close()
                pool.putconn(connection)
            else:
                _breaker.reset()
                return connection
        return super().get_new_connection(conn_params)


def _reconnect_if_read_only(
    execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]
) -> Any:
    """After a failover, an old connection can stay read-only for good, where a new one is not."""
    try:
        return execute(sql, params, many, context)
    except InternalError as error:
        if not isinstance(error.__cause__, psycopg.errors.ReadOnlySqlTransaction):
            raise
        # The pool replaces a closed connection, and `OperationalError` is answered with 503.
        context["connection"].connection.close()
        raise OperationalError(*error.args) from error
