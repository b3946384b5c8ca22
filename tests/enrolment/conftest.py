import pytest

from tests.clubs.support import Person, make_club
from tests.support.cards import enrol


@pytest.fixture
def ada(db):
    return Person("Ada")


@pytest.fixture
def bob(db):
    return Person("Bob")


@pytest.fixture
def club(ada, bob):
    return make_club(ada, bob)


@pytest.fixture
def mary(ada, club):
    return enrol(ada, club.pk, "Mary Jones")["Mary Jones"]


@pytest.fixture
def tom(ada, club):
    return enrol(ada, club.pk, "Tom")["Tom"]
