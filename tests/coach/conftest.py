import pytest

from coach.worker import answering, stocking
from games.expert import QUICK_EFFORT


@pytest.fixture(autouse=True)
def _solver_on(settings, monkeypatch):
    settings.SOLVER = True
    monkeypatch.setattr(stocking, "SHORTEN_SECONDS", 0)
    monkeypatch.setattr(answering, "EFFORT", QUICK_EFFORT)
