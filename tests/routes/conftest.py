import pytest
import time_machine

from .world import World


@pytest.fixture
def world(db, django_capture_on_commit_callbacks, monkeypatch):
    # Channels would close the connection, and with it the test's transaction.
    monkeypatch.setattr("channels.db.close_old_connections", lambda: None)
    with time_machine.travel("2030-01-01 12:00+00:00", tick=False) as time:
        with django_capture_on_commit_callbacks(execute=True):
            world = World()
        # Past the duel's countdown.
        time.shift(5)
        yield world
