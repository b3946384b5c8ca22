"""The compiled search, against a plain one that knows only the engine."""

from itertools import pairwise
from random import Random

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from coach.worker.puzzles import composing
from coach.worker.puzzles.search import Graph
from games import engine
from games.engine import VARIANTS, Move
from games.engine.visible import as_seen
from games.expert.reading import read_piles
from puzzles.goals import Goal, columns_of
from puzzles.tables import fingerprint, table_of
from tests.games.engine.boards import board, play

MOST = 60


def key_of(position):
    return tuple(sorted(position.piles[name] for name in columns_of(position)))


def moves_of(position):
    plays = engine.legal_plays(position)
    return [p for p in plays if isinstance(p, Move) and position.piles[p.source][-1].rank]


def plain_search(start, goal):
    """Each table that is met before the goal, with its fewest moves to the goal or None."""
    met, ends, queue = {key_of(start): start}, {}, [start]
    for position in queue:
        ends[key_of(position)] = leads_to = []
        for after in (play(position, move) for move in moves_of(position)):
            leads_to.append("goal" if goal.is_reached(start, after) else key_of(after))
            if leads_to[-1] != "goal" and met.setdefault(key_of(after), after) is after:
                queue.append(after)
    distances, ring = {"goal": 0}, {"goal"}
    while ring:
        further = max(distances.values()) + 1
        ring = {key for key in met if key not in distances and ring.intersection(ends[key])}
        distances |= dict.fromkeys(ring, further)
    return [(position, distances.get(key)) for key, position in met.items()]


def check_against_the_engine(start, goal):
    graph = Graph(goal)
    assert graph.explore(table_of(start))
    plain = plain_search(start, goal)
    assert graph.distance() == plain[0][1]
    live = {fingerprint(table_of(position)) for position, distance in plain if distance}
    assert set(map(fingerprint, graph.live_tables())) == live
    if graph.distance():
        assert len(graph.answer()) == graph.distance()
        assert goal.is_reached(start, play(start, *graph.answer()))
    return graph


@st.composite
def tables(draw, goal):
    """A few columns that hold a run cut into pieces, and some strays. The rest can do nothing."""
    random = draw(st.randoms(use_true_random=True))
    cuts = [0, *sorted(random.sample(range(1, 13), random.randint(1, 3))), 13]
    run = [f"{rank}S" for rank in "KQJT98765432A"]
    pieces = [run[a:b] for a, b in pairwise(cuts)]
    pieces += [[random.choice("23456789TJQK") + random.choice("SH")] for _ in range(3)]
    random.shuffle(pieces)
    columns = [["##"] * random.randint(0, 2) + piece for piece in pieces[:4]]
    for piece in pieces[4:]:
        random.choice(columns).extend(piece)
    assume(not any(" ".join(run) in " ".join(column) for column in columns))
    piles = {f"t{n}": " ".join(column) for n, column in enumerate(columns)}
    return as_seen(board("spider-2", rest="KH", **piles, t9="" if goal is Goal.TURN else "KH"))


@pytest.mark.parametrize("goal", Goal)
# The engine is too slow for the tables that have many moves.
@settings(max_examples=settings().max_examples // 2, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_it_agrees_with_a_plain_search(goal, data):
    start = data.draw(tables(goal))
    assume(Graph(goal, MOST).explore(table_of(start)))
    check_against_the_engine(start, goal)


def test_a_card_that_turns_up_is_no_help():
    start = as_seen(board("spider-2", rest="## AS", t0="8H", t1="9s 4S", t2="## 5H"))
    assert check_against_the_engine(start, Goal.SPACE).distance() is None


def test_a_search_that_is_cut_short_proves_nothing():
    start = as_seen(board("spider-1", rest="## AS", t0="KS..8S", t1="## 9S", t2="## 7S", t3="2S"))
    assert Graph(Goal.RUN).explore(table_of(start))
    assert not Graph(Goal.RUN, 3).explore(table_of(start))


@pytest.mark.parametrize("goal", Goal)
def test_a_composed_puzzle_can_be_done_but_not_after_the_hint(goal):
    tries = (composing.compose(VARIANTS["spider-1"], goal, 4, random=Random(n)) for n in range(200))
    made = next(filter(None, tries))
    start = read_piles(made.position.variant, engine.visible_piles(made.position))
    assert goal.suits(start)
    assert check_against_the_engine(start, goal).distance() == len(made.answer) >= 2
    assert engine.suggest(start)[0] == made.obvious
    assert fingerprint(table_of(play(start, made.obvious))) not in made.live
    assert not goal.is_reached(start, play(start, made.obvious))
