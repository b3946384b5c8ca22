from itertools import pairwise

import pytest

from games.engine import (
    VARIANTS,
    Deal,
    IllegalDeal,
    IllegalMove,
    Move,
    apply,
    opening,
    replay,
    undo,
)

from .boards import board, pile, play
from .wins import winning_game

PYRAMID = VARIANTS["pyramid"]


def pyramid(**piles):
    """A board whose peak is still there, so that the game is not won."""
    return board("pyramid", **{"p0": "2C"} | piles)


def test_the_deck_is_dealt_from_the_peak_and_the_stock_shows_its_next_card():
    position = opening(PYRAMID, PYRAMID.cards)
    assert [pile(position, name) for name in ("p0", "p1", "p27")] == ["AS", "2S", "2D"]
    assert pile(position, "stock") == "## " * 23 + "3D"


@pytest.mark.parametrize("pair", [("AS", "QH"), ("JD", "2D"), ("6S", "7S")])
def test_two_free_cards_that_total_thirteen_leave(pair):
    position = play(pyramid(p21=pair[0], p27=pair[1]), Move("p21", "p27"))
    assert pile(position, "done") == " ".join(pair)


def test_a_king_leaves_alone():
    assert pile(play(pyramid(p21="KS"), Move("p21", "done")), "done") == "KS"


@pytest.mark.parametrize(
    "move", [Move("p21", "p22"), Move("p21", "done"), Move("p21", "p21"), Move("p21", "p23", 2)]
)
def test_nothing_else_leaves(move):
    with pytest.raises(IllegalMove, match="total 13"):
        apply(pyramid(p21="6S", p22="6H", p23="7H"), move)


@pytest.mark.parametrize("partner", ["p21", "p27"])
def test_a_covered_card_does_not_pair_even_with_the_card_that_covers_it(partner):
    with pytest.raises(IllegalMove, match="both cards below"):
        apply(pyramid(p15="6S", p21="7S", p27="7H"), Move("p15", partner))


def test_the_stock_and_the_waste_pair_and_the_next_card_shows():
    position = play(pyramid(stock="## 9d 6S", waste="AH 7H"), Move("stock", "waste"))
    assert (pile(position, "stock"), pile(position, "waste")) == ("## 9D", "AH")


def test_a_deal_moves_the_next_card_to_the_waste():
    position = play(pyramid(stock="9d 6S"), Deal())
    assert (pile(position, "stock"), pile(position, "waste")) == ("9D", "6S")


def test_the_waste_turns_over_twice():
    position = play(pyramid(waste="6S 9D", turnovers=1), Deal())
    assert pile(position, "stock") == "## 6S"
    with pytest.raises(IllegalDeal, match="last pass"):
        play(position, Deal(), Deal(), Deal())


def test_clearing_the_pyramid_wins_whatever_is_left_in_the_stock():
    position = play(board("pyramid", p0="KS", stock="## 4H"), Move("p0", "done"))
    assert (position.is_won, position.score) == (True, 505)


def test_a_match_scores_five_and_each_row_its_bonus():
    positions = list(replay(PYRAMID, *winning_game("pyramid")))
    scores = [position.score for position in positions]
    gains = [after - before - 5 for before, after in pairwise(scores)]
    assert [gain for gain in gains if gain] == [25, 50, 75, 100, 150, 250, 500]


@pytest.mark.parametrize(("score", "after_undo"), [(40, 39), (0, 0)])
def test_undo_restores_the_score_less_one(score, after_undo):
    assert undo(*apply(pyramid(p21="KS", score=score), Move("p21", "done"))).score == after_undo
