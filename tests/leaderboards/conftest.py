import pytest

from .support import NOON


@pytest.fixture(autouse=True)
def _at_noon(db, time_machine):
    """No test here depends on when it is run."""
    # Given a datetime, time-machine would also take over the time zone of the process.
    time_machine.move_to(NOON.timestamp())
