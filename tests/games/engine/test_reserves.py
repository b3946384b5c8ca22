"""The Web of Spider Web, and the cells of Trapdoor Spider."""

import pytest

from games.engine import Deal, IllegalDeal, IllegalMove, Move, apply

from .boards import board, heights, pile, play


def test_the_web_takes_any_run_and_keeps_its_order():
    position = board("spider-web", t0="9S 8S", web="2H KD")
    assert pile(play(position, Move("t0", "web", count=2)), "web") == "2H KD 9S 8S"


def test_the_web_takes_only_what_lifts():
    with pytest.raises(IllegalMove, match="one suit"):
        apply(board("spider-web", t0="9S 8H"), Move("t0", "web", count=2))


def test_only_the_last_card_of_the_web_plays_back():
    position = board("spider-web", t0="TS", t1="9H", web="9S 8S")
    assert pile(play(position, Move("web", "t1")), "t1") == "9H 8S"
    with pytest.raises(IllegalMove, match="last card"):
        apply(position, Move("web", "t0", count=2))


def test_a_run_does_not_leave_from_the_web():
    assert play(board("spider-web", t0="AS", web="KS..2S"), Move("t0", "web")).runs == 0


def test_a_cell_holds_a_card_and_plays_it_back():
    position = play(board("trapdoor-spider", t0="8h 7S"), Move("t0", "c2"))
    assert (pile(position, "t0"), pile(position, "c2")) == ("8H", "7S")
    assert pile(play(position, Move("c2", "t0")), "t0") == "8H 7S"


@pytest.mark.parametrize("move", [Move("t0", "c0"), Move("t0", "c1", count=2), Move("c0", "c1")])
def test_a_cell_takes_one_card_and_only_from_a_column(move):
    with pytest.raises(IllegalMove, match="one card, taken from a column"):
        apply(board("trapdoor-spider", t0="8S 7S", c0="9S"), move)


def test_a_card_from_a_cell_must_fit_its_column():
    with pytest.raises(IllegalMove, match="a rank higher"):
        apply(board("trapdoor-spider", t0="8S", c0="9S"), Move("c0", "t0"))


def test_the_deal_neither_waits_for_cells_nor_fills_them():
    position = play(board("trapdoor-spider", rest="KS", stock="## " * 18), Deal())
    assert (heights(position), pile(position, "c0")) == ([2] * 9, "")


@pytest.mark.parametrize(("slug", "reserve"), [("spider-web", "web"), ("trapdoor-spider", "c0")])
def test_a_card_put_aside_counts_as_one_that_could_fill_a_space(slug, reserve):
    with pytest.raises(IllegalDeal, match="Fill every"):
        apply(board(slug, rest="KS", t0="", stock="##", **{reserve: "4H"}), Deal())
