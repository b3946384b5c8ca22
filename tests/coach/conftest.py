import pytest

from coach import stocking


@pytest.fixture(autouse=True)
def _solver_on(settings, monkeypatch):
    settings.SOLVER = True
    monkeypatch.setattr(stocking, "SHORTEN_SECONDS", 0)
