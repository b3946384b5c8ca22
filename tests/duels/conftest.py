import pytest
import time_machine

from accounts.models import User
from games import engine
from tests.games.engine.wins import winning_game
from tests.support.api import Player
from tests.support.duels import RIGGED, friends
from tests.support.server import Server


@pytest.fixture
def db(transactional_db):
    """Duels follow their games after commit, so these tests really commit."""


@pytest.fixture
def time():
    with time_machine.travel("2030-01-01 12:00+00:00", tick=False) as traveller:
        yield traveller


@pytest.fixture
def rigged(monkeypatch):
    monkeypatch.setattr(engine, "shuffled", lambda variant: winning_game(variant.slug)[0])


@pytest.fixture
def member(db, time):
    def sign_in(name):
        player = Player()
        player.user = User.objects.create_user(name)
        player.client.force_login(player.user)
        return player

    return sign_in


@pytest.fixture
def ada(member):
    return member("ada")


@pytest.fixture
def bob(member):
    return member("bob")


@pytest.fixture
def duel(ada, bob, time, rigged):
    """A rated duel between Ada and Bob that has just started."""
    started = friends(ada, bob, rated=True)
    time.move_to(started["starts_at"])
    return started


@pytest.fixture(scope="package")
def site():
    with Server(**RIGGED, SPINNERET_DUEL_SECONDS="15") as running:
        yield running
