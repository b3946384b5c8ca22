import pytest

from games.engine import Deal, IllegalDeal, IllegalMove, Move, apply, undo

from .boards import board, pile, play


def test_a_tail_in_alternating_colours_builds_on_the_other_colour():
    position = board("klondike-1", t0="9H 8S 7H", t1="9D", t2="9C")
    assert pile(play(position, Move("t0", "t1", count=2)), "t1") == "9D 8S 7H"
    with pytest.raises(IllegalMove, match="alternating colours"):
        apply(position, Move("t0", "t2", count=2))


def test_a_space_takes_only_a_king():
    with pytest.raises(IllegalMove, match="Only a King"):
        apply(board("klondike-1", waste="QS"), Move("waste", "t0"))


@pytest.mark.parametrize("foundation", ["f0", "f1", "f2", "f3"])
def test_any_ace_starts_any_foundation(foundation):
    assert pile(play(board("klondike-1", t0="AH"), Move("t0", foundation)), foundation) == "AH"


@pytest.mark.parametrize(
    "move",
    [
        Move("t0", "f0"),
        Move("t1", "f0"),
        Move("t2", "f0", count=2),
        Move("t0", "f1"),
        Move("f0", "f1"),
    ],
)
def test_a_foundation_takes_only_the_next_card_of_its_suit(move):
    position = board("klondike-1", f0="AS", t0="2C", t1="3S", t2="2S AH")
    with pytest.raises(IllegalMove, match="up in suit"):
        apply(position, move)


@pytest.mark.parametrize(("slug", "waste"), [("klondike-1", "AH"), ("klondike-3", "AH 2H 3H")])
def test_the_stock_turns_one_card_or_three(slug, waste):
    assert pile(play(board(slug, stock="4h 3h 2h ah"), Deal()), "waste") == waste


def test_the_last_draw_of_three_may_be_short():
    assert pile(play(board("klondike-3", stock="2h ah"), Deal()), "waste") == "AH 2H"


def test_the_waste_turns_over_in_order_without_limit():
    position = play(board("klondike-1", waste="AH 2H", turnovers=99), Deal())
    assert (pile(position, "stock"), pile(position, "waste")) == ("## ##", "")
    assert pile(play(position, Deal()), "waste") == "AH"


def test_with_no_stock_and_no_waste_there_is_no_deal():
    with pytest.raises(IllegalDeal, match="stock is empty"):
        apply(board("klondike-1", t0="KS"), Deal())


@pytest.mark.parametrize(
    ("move", "points"),
    [
        (Move("waste", "t0"), 5),
        (Move("waste", "f1"), 10),
        (Move("t1", "t0"), 0),
        (Move("t2", "f0"), 10 + 5),
        (Move("f0", "t3"), -15),
    ],
)
def test_what_each_move_scores(move, points):
    columns = {"t0": "3C", "t1": "2D", "t2": "## 3S", "t3": "3H"}
    position = board("klondike-1", score=50, waste="2H", f0="AS 2S", f1="AH", **columns)
    assert play(position, move).score == 50 + points


@pytest.mark.parametrize(
    ("slug", "earlier_turnovers", "cost"),
    [("klondike-1", 0, 100), ("klondike-3", 2, 0), ("klondike-3", 3, 20), ("klondike-3", 4, 20)],
)
def test_what_turning_the_waste_over_costs(slug, earlier_turnovers, cost):
    position = board(slug, waste="5H", score=150, turnovers=earlier_turnovers)
    assert play(position, Deal()).score == 150 - cost


def test_the_score_stops_at_zero_and_undo_restores_it_less_one():
    position, change = apply(board("klondike-1", waste="5H", score=30), Deal())
    assert (position.score, undo(position, change).score) == (0, 29)


def test_undo_does_not_take_the_score_below_zero():
    assert undo(*apply(board("klondike-1", t0="AS"), Move("t0", "f0"))).score == 0


def test_a_run_from_king_to_ace_stays_in_its_column():
    position = board("klondike-1", t0="KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H", t1="AS")
    assert len(play(position, Move("t1", "t0")).piles["t0"]) == 13
