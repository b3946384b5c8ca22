import secrets

import pytest

from tests.accounts.people import PASSWORD
from tests.faults.sites import submit
from tests.support.api import RemotePlayer
from tests.support.duels import RIGGED
from tests.support.server import Server


@pytest.fixture(scope="package")
def running():
    with Server(**RIGGED | {"DJANGO_SETTINGS_MODULE": "tests.support.impatient"}) as server:
        # A league waits for proven deals, and this server has no solver to find them.
        stock = "from tests.support.pool import stock; stock(100, 'pyramid')"
        server.manage("shell", "--no-imports", "--command", stock)
        yield server


@pytest.fixture
def site(running):
    """A server, on PostgreSQL under `make test-postgres`, that must log no exception."""
    before = len(running.log)
    yield running
    log = running.log[before:]
    # Django logs a request that it refuses as suspicious with a traceback too.
    if log.count("Traceback") > log.count("ERROR django.security."):
        pytest.fail(log[log.index("Traceback") :][:10_000], pytrace=False)


@pytest.fixture
def member(site):
    def sign_up():
        player = RemotePlayer(site.url)
        player.name = name = f"player-{secrets.token_hex(4)}"
        passwords = dict.fromkeys(["password1", "password2"], PASSWORD)
        submit(player, "/accounts/signup/", username=name, email=f"{name}@example.com", **passwords)
        return player

    return sign_up
