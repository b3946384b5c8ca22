import pytest

from accounts.models import User

from .people import make_account


@pytest.fixture
def ada(db):
    return make_account("Ada")


@pytest.fixture
def hear():
    """Connects a receiver to a signal until the test ends."""
    connected = []

    def connect(signal, receiver):
        signal.connect(receiver, weak=False)
        connected.append((signal, receiver))

    yield connect
    for signal, receiver in connected:
        signal.disconnect(receiver)


@pytest.fixture
def rival_takes(monkeypatch):
    """Has someone else take a name just after the next check of one has passed."""
    check = User.check_new_name

    def arrange(rival):
        def check_then_lose(player, name):
            monkeypatch.setattr(User, "check_new_name", check)
            name = check(player, name)
            make_account(rival)
            return name

        monkeypatch.setattr(User, "check_new_name", check_then_lose)

    return arrange
