from collections import Counter

import pytest

from games.engine import Deal, Move, opening
from games.solver import solve
from games.solver.budget import Budget
from games.solver.columns import ColumnSearch
from games.solver.exhaustive import Lost, exhaust
from games.solver.packing import unpack_line
from tests.games.engine.boards import board
from tests.games.engine.walks import every_variant
from tests.games.engine.wins import winning_game

from .positions import after, deal, plain_verdict, small_game

#: Far more than any of these takes, so that a busy machine changes no verdict.
AMPLE = 120


def complete_verdict(position):
    """What the complete search says by itself, with no beam to find the wins first."""
    if position.variant.slug in {"pyramid", "freecell", "tripeaks"}:
        return solve(position, seconds=AMPLE).verdict
    search = ColumnSearch(position.variant, position, Budget(AMPLE))
    try:
        line = exhaust(search.rules, search.root, search.budget, limit=50_000)
    except Lost:
        return "unwinnable"
    assert after(position, unpack_line(position.variant, line)).is_won
    return "winnable"


@every_variant
def test_the_complete_search_agrees_with_a_plain_one(variant):
    verdicts = Counter()
    for seed in range(400):
        position = small_game(variant, seed)
        if (expected := plain_verdict(position, limit=200)) != "unknown":
            assert complete_verdict(position) == expected, seed
            verdicts[expected] += 1
        if min(verdicts["winnable"], verdicts["unwinnable"]) >= 4:
            return
    pytest.fail(f"Too few of one kind to compare: {verdicts}")


@every_variant
def test_a_deal_of_every_game_is_won(variant):
    position = opening(variant, winning_game(variant.slug)[0])
    solution = solve(position, seconds=AMPLE)
    assert solution.verdict == "winnable"
    end = after(position, solution.plays)
    assert end.is_won
    assert end.score == solution.score


def test_a_game_is_won_from_partway_through():
    position = deal("spider-2", 3)
    position = after(position, solve(position, seconds=AMPLE).plays[:70])
    assert after(position, solve(position, seconds=AMPLE).plays).is_won


def test_a_won_game_needs_no_plays():
    position = deal("spider-1", 1)
    solution = solve(after(position, solve(position, seconds=AMPLE).plays), seconds=AMPLE)
    assert (solution.verdict, solution.plays) == ("winnable", ())


def test_spider_is_lost_by_dealing_the_whole_stock_at_once():
    position = after(deal("spider-4", 3), [Deal()] * 5)
    assert plain_verdict(position, limit=5_000) == "unwinnable"
    solution = solve(position, seconds=AMPLE)
    assert (solution.verdict, solution.plays, solution.score) == ("unwinnable", (), None)


def test_a_complete_search_that_runs_out_of_room_says_nothing():
    position = deal("spider-4", 1)
    search = ColumnSearch(position.variant, position, Budget(AMPLE))
    assert exhaust(search.rules, search.root, search.budget, limit=100) is None


def test_the_effort_and_the_plays_are_the_same_every_time():
    first, second = (solve(deal("spider-2", 5), seconds=AMPLE) for _ in range(2))
    assert first.effort == second.effort > 0
    assert first.plays == second.plays


def test_a_last_run_is_finished_without_wandering():
    position = board("spider-1", t0="KS..8S", t3="7S..4S", t5="3S..AS", done="KS..AS " * 7)
    plays = solve(position, seconds=AMPLE).plays
    assert len(plays) == 2
    assert all(isinstance(play, Move) for play in plays)
