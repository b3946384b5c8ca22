"""The clock here is one that counts how often it is read, so a busy machine changes nothing."""

from itertools import count

import pytest

from games.solver import budget, solve

from .positions import after, deal

TICK = 0.005


@pytest.fixture(autouse=True)
def _ticking(monkeypatch):
    monkeypatch.setattr(budget, "perf_counter", count(0, TICK).__next__)


@pytest.mark.parametrize("slug", ["spider-4", "klondike-3", "pyramid"])
def test_the_search_ends_when_its_time_does(slug):
    solution = solve(deal(slug, 1), seconds=TICK)
    assert (solution.verdict, solution.plays) == ("unknown", ())
    assert solution.seconds <= 3 * TICK


def test_cancelling_ends_the_search_at_once():
    answers = iter([False, False, True])
    solution = solve(deal("spider-4", 1), seconds=1000, should_stop=answers.__next__)
    assert solution.verdict == "unknown"
    assert solution.seconds < 0.1


def test_a_win_is_kept_when_time_runs_out_during_shortening():
    position = deal("spider-1", 1)
    limit = solve(position, seconds=1000).proof_seconds + 4 * TICK
    solution = solve(position, seconds=limit, shorten_for=1000)
    assert after(position, solution.plays).is_won
    assert solution.seconds < limit + 6 * TICK
