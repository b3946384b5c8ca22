from itertools import islice

from games.engine import Move
from games.solver import solve
from games.solver.budget import Budget
from games.solver.columns import ColumnSearch
from tests.games.engine.boards import board

from .positions import after, deal, solver_moves


def test_a_detour_is_taken_out():
    position = start = board("spider-1", t0="KS..8S", t1="7S..AS", done="KS..AS " * 7)
    search = ColumnSearch(start.variant, start, Budget(60))
    for play in (
        Move("t1", "t2", 3),
        Move("t2", "t1", 3),
        Move("t1", "t4", 7),
        Move("t4", "t0", 7),
    ):
        search.line.append(solver_moves(position)[play,])
        position = after(position, [play])
    assert search.tidy() == [Move("t1", "t0", 7)]


def test_tidying_shortens_what_the_beam_found():
    found = tidied = 0
    for seed in range(4):
        position = deal("spider-2", seed)
        search = ColumnSearch(position.variant, position, Budget(60))
        found += len(search.prove())
        tidied += len(search.tidy())
    assert tidied < found


def test_looking_further_finds_a_shorter_win():
    position = deal("spider-1", 1)
    search = ColumnSearch(position.variant, position, Budget(60))
    search.prove()
    first = search.tidy()
    best = min(islice(search.other_wins(), 9), key=len)
    assert len(best) < len(first)
    assert after(position, best).is_won


def test_time_for_shortening_changes_neither_the_effort_nor_the_score_for_the_worse():
    position = deal("spider-1", 2)
    quick, slow = solve(position, seconds=60), solve(position, seconds=60, shorten_for=0.2)
    assert slow.score >= quick.score
    assert slow.effort == quick.effort
    assert slow.seconds - slow.proof_seconds >= 0.2
