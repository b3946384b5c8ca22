"""Hints in the Spider family. Kings fill the other columns, as no card here builds on one."""

import pytest

from games.engine import Deal, Move, advise, suggest

from .boards import board, pile, play

STOCK = "## " * 10


def hints(slug="spider-4", rest="KD", **piles):
    return suggest(board(slug, rest=rest, **piles))


def test_finishing_a_run_comes_first():
    assert hints(t0="KS..2S", t1="AS", t2="## 7H", t3="8H")[0] == Move("t1", "t0")


def test_building_in_suit_comes_before_building_out_of_suit():
    assert hints(t0="2D 7H", t1="8S", t2="8H") == [Move("t0", "t2"), Move("t0", "t1")]


def test_turning_a_card_up_comes_before_tidying():
    assert hints(t0="2D 9H", t1="TS", t2="## 4H", t3="5S") == [Move("t2", "t3"), Move("t0", "t1")]


def test_a_space_is_spent_last_and_offered_once():
    assert hints(t0="## 7H", t1="8S", t2="", t3="") == [Move("t0", "t1"), Move("t0", "t2")]


def test_the_whole_run_is_moved_rather_than_a_part():
    assert hints(t0="## 7H 6H", t1="8S", t2="8C 7C") == [Move("t0", "t1", count=2)]


def test_a_move_from_one_parent_to_its_like_is_not_hinted():
    assert hints(t0="8S 7H", t1="8C") == []


def test_such_a_move_is_hinted_when_it_opens_a_gain():
    assert hints(t0="## 8S 7H", t1="8C", t2="9D")[0] == Move("t0", "t1")


def test_a_move_that_opens_a_gain_follows_a_better_one_to_hand():
    found = hints(t0="## 8S 7H", t1="KC 8C", t2="KC 9D", t3="## 4H", t4="KC 5H")
    assert (found[0], found[-1]) == (Move("t3", "t4"), Move("t0", "t1"))


def test_a_pointless_shuffle_does_not_follow_them():
    assert hints(t0="8S 7H", t1="8C", t3="2D 4H", t4="5H") == [Move("t3", "t4")]


def test_a_build_out_of_suit_that_leads_nowhere_is_not_hinted():
    assert hints(t0="2D 4H", t1="5S", stock=STOCK) == [Deal()]


def test_the_deal_comes_after_every_useful_move():
    assert hints(t0="## 7H", t1="8S", stock=STOCK) == [Move("t0", "t1"), Deal()]


def test_with_no_useful_move_it_points_to_the_stock():
    assert hints(stock=STOCK) == [Deal()]


def test_with_the_stock_blocked_it_fills_the_space():
    assert hints(t0="8S 7H", t1="", stock=STOCK) == [Move("t0", "t1")]


def test_it_breaks_up_a_run_if_nothing_else_can_fill_the_space():
    assert hints(t0="8S 7S", t1="", stock=STOCK) == [Move("t0", "t1")]


def test_it_does_not_join_that_run_up_again():
    assert hints(t0="8S", t1="7S", stock=STOCK) == [Deal()]


def test_with_nothing_left_there_is_no_hint():
    assert hints() == []


def test_a_cell_is_used_to_turn_a_card_up_but_only_after_a_column():
    found = hints("trapdoor-spider", t0="## 7H", t1="8S")
    assert found == [Move("t0", "t1"), Move("t0", "c0")]


def test_a_card_comes_back_from_a_cell():
    assert hints("trapdoor-spider", t0="8S", c1="7H") == [Move("c1", "t0")]


def test_the_web_is_used_to_free_a_card_that_has_somewhere_to_go():
    assert hints("spider-web", t0="2D 7H 4C", t1="8H") == [Move("t0", "web")]


def test_the_web_is_not_used_for_nothing():
    assert hints("spider-web", t0="2D 7H 4C") == []


def test_the_waste_is_played_before_the_stock_covers_it():
    assert hints("brown-recluse", t0="8S", waste="7S", stock=STOCK) == [Move("waste", "t0"), Deal()]


def test_a_scorpion_run_is_moved_to_a_space_so_that_it_counts():
    assert hints("scorpion", t0="4H KS..AS", t1="") == [Move("t0", "t1", count=13)]


def follow(slug="spider-4", rest="KD", **piles):
    """The reason for each first hint until there is none, and where they lead."""
    position, reasons = board(slug, rest=rest, **piles), []
    while (found := advise(position)) and found[0].play != Deal():
        reasons.append(found[0].reason)
        position = play(position, found[0].play)
    return reasons, position


def test_it_counts_down_the_moves_that_empty_a_column():
    reasons, end = follow(t0="9S 3H 6C", t1="KS 7D", t2="KS 4D", t3="KS TD")
    assert reasons == [
        "Empties a column in 3 moves",
        "Empties a column in 2 moves",
        "Empties a column",
    ]
    assert pile(end, "t0") == ""


def test_it_sorts_two_runs_into_suit_through_a_space_and_gives_the_space_back():
    reasons, end = follow(t0="KC 8S 7H", t1="KC 8H 7S", t2="")
    assert reasons[0] == "Sorts two runs into suit"
    assert [pile(end, name) for name in ("t0", "t1", "t2")] == ["KC 8S 7S", "KC 8H 7H", ""]


def test_it_moves_a_mixed_run_through_a_space_to_turn_a_card_up():
    reasons, _ = follow(t0="## 8S 7H", t1="KC 9D", t2="")
    assert reasons[:2] == ["Turns up a card in 2 moves", "Turns up a card"]


def test_it_uses_a_space_to_tidy_before_it_fills_it_for_the_deal():
    reasons, end = follow(t0="KC 8S 7H", t1="KC 8H 7S", t2="", stock=STOCK)
    assert reasons[-1] == "Fills a space so that you can deal"
    joined = [pile(end, name)[-5:] for name in ("t0", "t1", "t2")]
    assert {"8S 7S", "8H 7H"} <= set(joined)


@pytest.mark.parametrize(
    ("slug", "piles", "reason"),
    [
        ("spider-4", {"t0": "KS..2S", "t1": "AS"}, "Finishes a run"),
        ("spider-4", {"t0": "## 7H", "t1": "8S"}, "Turns up a card"),
        ("spider-4", {"t0": "2D 7H", "t1": "KC 8H"}, "Builds in suit"),
        ("black-widow", {"t0": "2D 7H", "t1": "KC 8S"}, "Joins two runs"),
        ("brown-recluse", {"t0": "8S", "waste": "7S"}, "Plays a card from the waste"),
        ("scorpion", {"t0": "4H KS..AS", "t1": ""}, "Finishes a run"),
    ],
)
def test_a_hint_says_why(slug, piles, reason):
    assert advise(board(slug, rest="KD", **piles))[0].reason == reason


def test_in_one_suit_it_passes_loose_ends_along_to_finish_a_run():
    reasons, end = follow("spider-1", rest="KS", t0="KS..8S", t1="9S..5S", t2="6S..AS")
    assert reasons[:2] == ["Finishes a run in 2 moves", "Finishes a run"]
    assert end.runs == 1


def test_in_one_suit_it_builds_on_the_longer_of_two_runs():
    found = hints("spider-1", rest="KS", t0="## 7S", t1="KS 8S", t2="KS TS 9S 8S")
    assert found[:2] == [Move("t0", "t2"), Move("t0", "t1")]


def test_in_one_suit_it_fills_every_space_from_one_run_and_then_deals():
    spaces = {f"t{n}": "" for n in range(1, 10)}
    _, end = follow("spider-1", t0="KS..2S", stock=STOCK, **spaces)
    assert suggest(end) == [Deal()]
