import gc
from collections import Counter

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from core.api.throttling import counts_in
from tests.support.api import Player
from tests.support.server import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
# For `--deep`: ten times the examples, and different ones each time.
settings.register_profile(
    "deep", settings.get_profile("seeded"), derandomize=False, max_examples=1000
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--deep", action="store_true", help="make the long runs at their full length")


def pytest_configure(config):
    # At Python's 700, a seventh of the tests' time goes in looking for garbage.
    gc.set_threshold(50_000)
    if config.getoption("deep"):
        settings.load_profile("deep")


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
        elif {"engine", "expert", "solver"} & set(item.path.parts):
            item.add_marker(pytest.mark.plain)


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()
    counts_in.cache_clear()


@pytest.fixture
def deep(pytestconfig):
    """Whether a long run is to go its full length, as it does in `make test-deep`."""
    return pytestconfig.getoption("deep")


@pytest.fixture
def player(db):
    """A guest, calling the API in this process."""
    return Player()


@pytest.fixture
def stranger(db):
    return Player()


@pytest.fixture(scope="session")
def server():
    """The real site in a process of its own, shared by the tests that do not disturb it."""
    module = "tests.support.mail_settings"
    with Server(SPINNERET_THROTTLE="off", DJANGO_SETTINGS_MODULE=module) as running:
        yield running


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    for reason, count in Counter(report.longrepr[-1] for report in skipped).items():
        terminalreporter.write_sep("!", f"{count} TESTS DID NOT RUN", red=True, bold=True)
        terminalreporter.write_line(reason, red=True, bold=True)
