import pytest

from games.solver import warm_up


@pytest.fixture(autouse=True)
def _compiled():
    warm_up()
