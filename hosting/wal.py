"""Syncs SQLite's write-ahead log, and empties it into the database, so that no move has to."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction


def sync() -> None:
    # The log is there for as long as a connection is open.
    connection.ensure_connection()
    database = connection.settings_dict["NAME"]
    # Closing a file drops the process's locks on it, but SQLite holds none on this one.
    with Path(f"{database}-wal").open("r+b") as log:
        os.fsync(log.fileno())
        is_long = os.fstat(log.fileno()).st_size > settings.LONGEST_WAL
    if is_long:
        checkpoint()


def checkpoint() -> None:
    """Before SQLite 3.51.3, a commit that resets the log during a checkpoint can corrupt it.

    So one connection holds the write lock while another checkpoints. A FULL checkpoint would not
    do: if it cannot have the lock, it goes ahead without.
    """
    database = connection.settings_dict["NAME"]
    with transaction.atomic(), closing(sqlite3.connect(database)) as second:
        second.execute("PRAGMA wal_checkpoint(PASSIVE)")
