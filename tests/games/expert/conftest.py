import pytest

from games.expert.playing import warm_up


@pytest.fixture(autouse=True)
def _compiled():
    warm_up()
