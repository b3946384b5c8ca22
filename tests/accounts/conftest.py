import pytest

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
