"""Empties SQLite's write-ahead log into the database, so that no move has to."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction


def checkpoint_if_long() -> None:
    # The log is there for as long as a connection is open.
    connection.ensure_connection()
    if Path(f"{connection.settings_dict['NAME']}-wal").stat().st_size > settings.LONGEST_WAL:
        checkpoint()


def checkpoint() -> None:
    """Before SQLite 3.51.3, a commit that resets the log during a checkpoint can corrupt it.

    So one connection holds the write lock while another checkpoints. A FULL checkpoint would not
    do: if it cannot have the lock, it goes ahead without.
    """
    database = connection.settings_dict["NAME"]
    with transaction.atomic(), closing(sqlite3.connect(database)) as second:
        # On macOS, or else the log could be overwritten before its pages reach the disk.
        second.execute("PRAGMA fullfsync=ON")
        second.execute("PRAGMA wal_checkpoint(PASSIVE)")
