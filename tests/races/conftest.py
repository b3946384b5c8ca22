import pytest

from tests.duels.conftest import ada, bob, member, rigged, time
from tests.support.api import Player
from tests.support.races import do, host

__all__ = ["ada", "bob", "member", "rigged", "time"]


@pytest.fixture
def cat(db):
    """A guest."""
    return Player()


@pytest.fixture
def room(ada, bob, cat, rigged):
    """Ada's room for two rounds of five minutes, which Bob and then Cat have joined."""
    race = host(ada)
    do(bob, race, "join")
    return do(cat, race, "join", name="Cat")


@pytest.fixture
def start(time):
    """Starts a round, and waits out its countdown."""

    def start(player, race):
        time.move_to(do(player, race, "start")["starts_at"])
        return race

    return start


@pytest.fixture
def race(room, ada, start):
    """That room, as its first round begins."""
    return start(ada, room)
