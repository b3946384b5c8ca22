import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from accounts.models import User
from config import environment
from hosting import wal
from hosting.backups import databases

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
        wal.checkpoint_if_long()
    User.objects.create(username="Bob")
    assert refusals == ["PRAGMA fullfsync=ON", "PRAGMA wal_checkpoint(PASSIVE)"]
    assert Path(database).stat().st_size > environment.LONGEST_WAL
    assert Path(f"{database}-wal").stat().st_size <= environment.LONGEST_WAL


def test_a_site_syncs_each_commit_all_the_way_to_the_disk(tmp_path, monkeypatch, django_db_blocker):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with django_db_blocker.unblock(), databases.connected_to(environment.database(tmp_path)):
        ask = connection.cursor().execute
        assert ask("PRAGMA synchronous").fetchone() == (2,)  # FULL
        assert ask("PRAGMA fullfsync").fetchone() == (1,)
