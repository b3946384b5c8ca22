"""What SQLite and PostgreSQL do differently: snapshots, seeing other users, and replacing all."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

from django.apps import apps
from django.contrib.auth import get_user_model
from django.db import DatabaseError, connection, connections, transaction
from django.db.utils import ConnectionHandler

from . import BackupError, files, schema

#: How long a process that has just been stopped is given to let go of the database.
PATIENCE = 1


@contextmanager
def connected_to(config: dict[str, Any]) -> Iterator[None]:
    """Make this the default database for a while, since migrations use no other."""
    usual = connections["default"]
    connections["default"] = ConnectionHandler({"default": config})["default"]
    try:
        yield
    finally:
        connection.close()
        connections["default"] = usual


def sqlite_at(path: Path) -> dict[str, Any]:
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": path}


def own_connection() -> AbstractContextManager[None]:
    """One connection to the site's database, without the options that suit a server.

    A pool would look like a running site, and a transaction on SQLite would take the write lock.
    """
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return connected_to(sqlite_at(config["NAME"]))
    options = {name: value for name, value in config["OPTIONS"].items() if name != "pool"}
    return connected_to(config | {"ENGINE": "django.db.backends.postgresql", "OPTIONS": options})


@contextmanager
def snapshot() -> Iterator[None]:
    """Every query sees the database as the first did, and holds up no writer."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            _execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            _take_our_time()
        yield


def has_players() -> bool:
    players = get_user_model()
    try:
        is_there = players._meta.db_table in connection.introspection.table_names()
        return is_there and players._base_manager.exists()
    except DatabaseError:
        if connection.vendor == "sqlite":
            return True  # A file too damaged to say may still be worth saving.
        raise


def refuse_if_in_use() -> None:
    in_use = _sqlite_in_use if connection.vendor == "sqlite" else _postgres_in_use
    deadline = time.monotonic() + PATIENCE
    while in_use():
        if time.monotonic() > deadline:
            raise BackupError(
                f"Something else has the {connection.display_name} database open. "
                "Stop the site's servers and workers first."
            )
        time.sleep(0.1)


def replacement() -> AbstractContextManager[None]:
    """An empty database, which takes the place of the site's only if the block succeeds."""
    return _new_sqlite() if connection.vendor == "sqlite" else _emptied_postgres()


def _sqlite_in_use() -> bool:
    connection.close()
    # In WAL mode every open connection holds a shared lock, even when it is idle.
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as probe:
        try:
            probe.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
        except sqlite3.DatabaseError as error:
            return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def _postgres_in_use() -> bool:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
            " AND usename = session_user AND pid <> pg_backend_pid()"
        )
        return cursor.fetchone() is not None


@contextmanager
def _new_sqlite() -> Iterator[None]:
    path = Path(connection.settings_dict["NAME"]).resolve()
    with files.replacing(path) as draft:
        with connected_to(sqlite_at(Path(draft.name))):
            # A draft that fails is thrown away, and one that does not is synced at the end.
            _execute("PRAGMA synchronous=OFF")
            yield
            _execute("PRAGMA journal_mode=WAL")
        refuse_if_in_use()
        # SQLite would apply the old database's log to the new one.
        for suffix in ("-wal", "-shm", "-journal"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)


@contextmanager
def _emptied_postgres() -> Iterator[None]:
    with transaction.atomic():
        _take_our_time()
        # By prefix, to take a newer release's tables too, and leave any that are not the site's.
        labels = {"django", *apps.app_configs, *(name.split(".")[0] for name in schema.applied())}
        for table in connection.introspection.table_names():
            if table.startswith(tuple(f"{label}_" for label in labels)):
                _execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")
        yield


def _take_our_time() -> None:
    for limit in ("statement", "lock", "idle_in_transaction_session"):
        _execute(f"SET LOCAL {limit}_timeout = 0")


def _execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
