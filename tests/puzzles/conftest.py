import pytest

from tests.support.puzzles import make_puzzle


@pytest.fixture
def puzzle(db):
    return make_puzzle()
