import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import (
    LAST_DEAL_NUMBER,
    VARIANTS,
    IllegalMove,
    Move,
    advise,
    apply,
    numbered,
    opening,
    suggest,
    undo,
)
from games.engine.hints import cell_search

from .boards import board, pile, play

FREECELL = VARIANTS["freecell"]
RUN = "KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S"


def test_deal_1_is_the_one_that_players_know():
    position = opening(FREECELL, numbered(1))
    assert pile(position, "t0") == "JD KD 2S 4C 3S 6D 6S"
    assert pile(position, "t7") == "5H 3H 3C 7S 7D TC"


@settings(max_examples=30, derandomize=True, database=None)
@given(st.integers(1, LAST_DEAL_NUMBER))
def test_a_numbered_deal_is_a_whole_pack(number):
    assert sorted(numbered(number)) == sorted(FREECELL.cards)


@pytest.mark.parametrize(
    ("free_cells", "spaces", "most"), [(0, 0, 1), (4, 0, 5), (0, 1, 2), (2, 1, 6), (1, 2, 8)]
)
def test_a_run_moves_only_if_it_could_go_card_by_card(free_cells, spaces, most):
    taken = {f"c{n}": "KD" for n in range(4 - free_cells)}
    empty = {f"t{7 - n}": "" for n in range(spaces)}
    hosts = {"t1": RUN.split()[-most - 1], "t2": RUN.split()[-most - 2]}
    position = board("freecell", t0=RUN, rest="KC", **hosts, **taken, **empty)
    assert len(play(position, Move("t0", "t1", most)).piles["t1"]) == most + 1
    with pytest.raises(IllegalMove) as refusal:
        apply(position, Move("t0", "t2", most + 1))
    assert (refusal.value.message.code, refusal.value.message.params) == (
        "no_room",
        {"count": most},
    )


def test_the_space_that_a_run_goes_to_is_not_room():
    position = board("freecell", t0=RUN, t1="", rest="KC", c0="KD", c1="QD")
    assert pile(play(position, Move("t0", "t1", 3)), "t1") == "4S 3H 2S"
    assert FREECELL.refusal(position, Move("t0", "t1", 4)).params == {"count": 3}


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Move("f0", "t0"), "stays_home"),
        (Move("f0", "c1"), "stays_home"),
        (Move("t1", "c0"), "cell_rule"),
        (Move("t1", "t2"), "build_alternating"),
        (Move("t0", "f0"), "foundation_rule"),
    ],
)
def test_what_is_refused(move, code):
    position = board("freecell", f0="AS 2S", t0="3H", t1="7D", t2="8H", c0="KD")
    assert FREECELL.refusal(position, move).code == code


def test_a_card_home_earns_10_and_any_other_move_costs_1():
    position = board("freecell", t0="AS", t1="7D", t2="8S", c0="2S")
    moves = [Move("t1", "c1"), Move("t0", "f2"), Move("c0", "f2"), Move("c1", "t2")]
    moves.append(Move("t2", "t0", 2))
    assert [play(position, *moves[: n + 1]).score for n in range(5)] == [0, 10, 20, 19, 18]
    assert undo(*apply(play(position, *moves[:2]), moves[2])).score == 9


def test_no_card_goes_home_unless_it_is_moved_there():
    position = play(board("freecell", t0="AS 7D", t1="8S"), Move("t0", "t1"))
    assert pile(position, "t0") == "AS"


def test_a_card_is_safe_once_nothing_could_need_it():
    homes = {"f0": "AS 2S", "f1": "AH 2H", "f2": "AD"}
    position = board("freecell", t0="3S", t1="2D", t2="3H", c3="AC", **homes)
    assert FREECELL.safe_moves(position.piles) == [Move("c3", "f3"), Move("t1", "f2")]
    position = play(position, Move("c3", "f3"), Move("t1", "f2"))
    assert FREECELL.safe_moves(position.piles) == [Move("t0", "f0")]


def test_the_hint_digs_for_an_ace_and_says_when_it_will_go_home():
    position = board("freecell", t0="AS 9D 5H", t1="6C", t2="TS", rest="QC KC")
    hint, *_ = advise(position)
    assert hint.play == Move("t0", "t1")
    assert (hint.reason.code, hint.reason.params) == ("builds_foundation_later", {"count": 3})


def follow(number):
    position, met = opening(FREECELL, numbered(number)), set()
    while hints := suggest(position):
        key = tuple(position.piles.values())
        assert key not in met
        met.add(key)
        position = play(position, hints[0])
    return position


def test_following_the_hint_wins_most_of_the_first_deals():
    assert sum(follow(number).is_won for number in (1, 2, 3)) >= 2


@pytest.mark.parametrize("budget", [3, 12, 40])
def test_hints_do_not_circle_on_any_budget(monkeypatch, budget):
    monkeypatch.setattr(cell_search, "BUDGET", budget)
    for number in range(1, 9):
        follow(number)
