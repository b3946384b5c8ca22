import pytest
import time_machine

from tests.support.quests import make_days

from .support import TODAY


@pytest.fixture
def clock(db):
    """At noon on a day whose quests are made."""
    with time_machine.travel(f"{TODAY} 12:00+00:00", tick=True) as time:
        make_days(TODAY)
        yield time
