import pytest

from tests.browser.conftest import chromium, visitor  # noqa: F401
from tests.support.duels import services

from .sites import Site, eventually


@pytest.fixture(scope="package")
def embedded():
    with Site(DATABASE_URL="") as site:
        yield site


@pytest.fixture(scope="package")
def scaled():
    with (
        services() as (postgres, redis),
        Site(DATABASE_URL=postgres.url, REDIS_URL=redis.url) as site,
    ):
        site.postgres, site.redis, site.worker = postgres, redis, site.spawn("worker")
        site.spawn("beat")
        with site.twin() as site.other:
            yield site


@pytest.fixture
def site(request):
    """The site in the mode that the test's parameter names. Its log is shown on failure."""
    site = request.getfixturevalue(getattr(request, "param", "scaled"))
    # Each server finds out for itself that an earlier test's outage is over.
    eventually(lambda: all(each.readiness()[1].get("redis", True) for each in (site, site.other)))
    before = len(site.log)
    yield site
    print(site.log[before:][-20_000:])


@pytest.fixture
def server(site):
    """Where a `visitor` goes."""
    return site
