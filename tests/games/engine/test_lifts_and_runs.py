"""The relatives of Spider that differ in what builds, what lifts and what makes a run."""

import pytest

from games.engine import IllegalMove, Move, apply

from .boards import board, cards, pile, play

RED_RUN = "KH..8H 7D..AD"
MIXED_RUN = "KH..8H 7S..AS"
ALTERNATING_RUN = "KS QH JC TD 9S 8H 7S 6H 5S 4H 3S 2H AS"
WRAPPING = ["wrapping-spider", "double-spider", "brown-recluse"]


def lifts(slug, run):
    position = board(slug, t0=run, t1="9D")
    return position.variant.refusal(position, Move("t0", "t1", count=2)) is None


def after_finishing(slug, run):
    start, last = run.rsplit(maxsplit=1)
    position = board(slug, t0=start, t1=last)
    return play(position, Move("t1", "t0", count=len(cards(last))))


@pytest.mark.parametrize(
    ("slug", "in_suit", "in_colour", "alternating"),
    [
        ("spider-4", True, False, False),
        ("arachnid", True, True, True),
        ("black-widow", True, True, True),
        ("tarantula", True, True, False),
        ("microbe", False, False, True),
    ],
)
def test_which_suits_lift_together(slug, in_suit, in_colour, alternating):
    assert lifts(slug, "8S 7S") == in_suit
    assert lifts(slug, "8S 7C") == in_colour
    assert lifts(slug, "8S 7H") == alternating
    assert not lifts(slug, "8S 6S")


@pytest.mark.parametrize(
    ("slug", "run", "runs"),
    [
        ("arachnid", "KS..8S 7S..AS", 1),
        ("arachnid", RED_RUN, 0),
        ("black-widow", MIXED_RUN, 1),
        ("tarantula", RED_RUN, 1),
        ("tarantula", MIXED_RUN, 0),
        ("microbe", ALTERNATING_RUN, 1),
        ("microbe", "KS..3S 2H AS", 0),
        ("beetle", "KS..8S 7S..AS", 1),
        ("brown-recluse", "KS..8S 7S..AS", 1),
    ],
)
def test_which_suits_make_a_run(slug, run, runs):
    position = after_finishing(slug, run)
    assert (position.runs, len(position.piles["done"])) == (runs, 13 * runs)


@pytest.mark.parametrize("slug", WRAPPING)
def test_wrapping_lets_a_king_go_on_any_ace(slug):
    assert pile(play(board(slug, t0="KS", t1="AH"), Move("t0", "t1")), "t1") == "AH KS"


@pytest.mark.parametrize("slug", WRAPPING)
def test_wrapping_lets_a_lift_cross_the_join(slug):
    position = play(board(slug, t0="AS KS QS", t1="2H"), Move("t0", "t1", count=3))
    assert pile(position, "t1") == "2H AS KS QS"


def test_a_wrapped_run_must_still_start_with_a_king():
    assert after_finishing("wrapping-spider", "5S..AS KS..6S").runs == 0


def test_a_wrapped_run_leaves_the_cards_it_was_built_on():
    position = after_finishing("wrapping-spider", "2S AS KS..2S AS")
    assert (position.runs, pile(position, "t0")) == (1, "2S AS")


def test_thirteen_cards_do_not_leave_in_double_spider():
    assert after_finishing("double-spider", "KS..2S AS").runs == 0


def test_a_double_run_is_twenty_six_cards_worth_two_hundred():
    position = after_finishing("double-spider", "KS..AS KS..AS")
    assert (position.runs, position.score, pile(position, "t0")) == (1, 699, "")


def test_a_double_run_is_of_one_suit():
    assert after_finishing("double-spider", "KS..AS KH..AH").runs == 0


def test_microbe_builds_in_alternating_colours():
    with pytest.raises(IllegalMove, match="alternating colours"):
        apply(board("microbe", t0="7S", t1="8C"), Move("t0", "t1"))


def test_a_microbe_lift_stops_at_a_face_down_card_between_face_up_ones():
    with pytest.raises(IllegalMove):
        apply(board("microbe", t0="## 8S 7h 6S", t1="9H"), Move("t0", "t1", count=3))


def test_a_microbe_card_turned_up_joins_the_face_up_card_under_it():
    position = board("microbe", t0="## 8S 7h 6S", t1="9H", t2="7D")
    position = play(position, Move("t0", "t2"), Move("t0", "t1", count=2))
    assert pile(position, "t1") == "9H 8S 7H"


def test_microbe_spaces_take_cards_only_while_there_is_a_stock():
    assert pile(play(board("microbe", t0="KS", stock="##"), Move("t0", "t1")), "t1") == "KS"
    with pytest.raises(IllegalMove, match="no longer be filled"):
        apply(board("microbe", t0="KS"), Move("t0", "t1"))
