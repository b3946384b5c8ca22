import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from accounts.models import User
from config import environment
from hosting import wal

pytestmark = pytest.mark.once


def test_a_long_log_is_emptied_with_writers_kept_out(transactional_db, monkeypatch):
    database, connect, refusals = connection.settings_dict["NAME"], sqlite3.connect, []

    def try_to_write(statement):
        with closing(connect(database, timeout=0)) as writer:
            try:
                writer.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                refusals.append(statement)

    def watched(name):
        second = connect(name)
        second.set_trace_callback(try_to_write)
        return second

    User.objects.create(username="Ada", preferences="x" * environment.LONGEST_WAL)
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", watched)
        wal.sync()
    User.objects.create(username="Bob")
    assert refusals == ["PRAGMA wal_checkpoint(PASSIVE)"]
    assert Path(database).stat().st_size > environment.LONGEST_WAL
    assert Path(f"{database}-wal").stat().st_size <= environment.LONGEST_WAL
