"""Tries the database and Redis before the site starts, to name the setting that is at fault."""

import sys
from typing import Any

import redis
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

#: PostgreSQL's limit on the length of a name.
_LONGEST_NAME = 63


def check_database_url() -> None:
    name = str(settings.DATABASES["default"]["NAME"])
    if _is_on_postgres() and not 0 < len(name) <= _LONGEST_NAME:
        raise ImproperlyConfigured(
            "DATABASE_URL must be of the form postgres://user:password@host/name."
        )


def check_connections() -> None:
    if _is_on_postgres():
        _try_postgres()
    if settings.REDIS_URL:
        _try_redis()


def database_fault(error: Exception) -> str:
    reason = " ".join(str(error).split())
    if _is_on_postgres():
        return f"DATABASE_URL names a database that cannot be used: {reason}"
    return f"SPINNERET_DATA_DIR ({settings.DATA_DIR}) has a database that cannot be used: {reason}"


def _is_on_postgres() -> bool:
    return "postgresql" in str(settings.DATABASES["default"]["ENGINE"])


def _try_postgres() -> None:
    # Imported late, since a site on SQLite has no use for it.
    import psycopg
    from django.db import connection

    parameters: dict[str, Any] = {"connect_timeout": 5, **connection.get_connection_params()}
    try:
        # Not through the pool, which would keep trying and then say only that time ran out.
        psycopg.connect(**parameters).close()
    except psycopg.Error as error:
        raise ImproperlyConfigured(database_fault(error)) from error


def _try_redis() -> None:
    try:
        with redis.Redis.from_url(
            settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1
        ) as client:
            client.ping()
    except (redis.AuthenticationError, redis.ResponseError, TypeError, ValueError) as error:
        raise ImproperlyConfigured(f"REDIS_URL cannot be used: {error}") from error
    except redis.RedisError as error:
        # Solo play needs no Redis, so one that is away for now must not keep the site down.
        warning = f"spinneret: REDIS_URL is not answering, so the site starts without it: {error}"
        print(warning, file=sys.stderr)
