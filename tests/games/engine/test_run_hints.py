"""Hints in the Spider family. Kings fill the other columns, as no card here builds on one."""

from games.engine import Deal, Move, suggest

from .boards import board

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


def test_a_move_that_opens_a_better_gain_follows_the_gains_to_hand():
    found = hints(t0="## 8S 7H", t1="8C", t2="9D", t3="2D 4H", t4="5S")
    assert found == [Move("t3", "t4"), Move("t0", "t1")]


def test_a_pointless_shuffle_does_not_follow_them():
    assert hints(t0="8S 7H", t1="8C", t3="2D 4H", t4="5S") == [Move("t3", "t4")]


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
