import pytest
import time_machine

from .support import Person, make_club, make_league


@pytest.fixture
def clock():
    """A Wednesday. British clocks go forward on Sunday the 31st."""
    with time_machine.travel("2030-03-20 12:00+00:00", tick=False) as traveller:
        yield traveller


@pytest.fixture
def people(db, clock, settings):
    settings.SOLVER = False
    return Person


@pytest.fixture
def ada(people):
    return people("Ada")


@pytest.fixture
def bob(people):
    return people("Bob")


@pytest.fixture
def cleo(people):
    return people("Cleo")


@pytest.fixture
def club(ada, bob, cleo):
    return make_club(ada, bob, cleo, time_zone="Europe/London")


@pytest.fixture
def league(ada, club):
    return make_league(ada, club)


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)
