from games.engine import Deal, Move, suggest

from .boards import board


def hints(slug="klondike-1", **piles):
    return suggest(board(slug, **piles))


def test_the_order_is_an_ace_a_flip_the_waste_and_a_card_that_may_yet_be_wanted():
    found = hints(t0="3S", t1="## 7H", t2="8S", t3="AD", t4="TC", waste="9H", f0="AS 2S")
    assert found == [Move("t3", "f1"), Move("t1", "t2"), Move("waste", "t4"), Move("t0", "f0")]


def test_the_column_that_hides_most_is_opened_first():
    assert hints(t0="## 7H", t1="## ## 7D", t2="8S")[0] == Move("t1", "t2")


def test_a_column_is_cleared_only_for_a_king():
    columns = {"rest": "4C", "t0": "7H", "t1": "8S"}
    assert hints(**columns) == []
    assert hints(**columns, waste="KD") == [Move("t0", "t1")]


def test_a_run_is_parted_to_send_a_card_home():
    assert hints(t0="3S 2H", t1="3C", f0="AS 2S") == [Move("t0", "t1")]


def test_a_card_comes_back_from_a_foundation_only_to_be_built_on():
    table = {"t0": "4H", "f0": "AS 2S 3S"}
    assert hints(**table) == []
    assert hints(**table, t1="## 2D") == [Move("f0", "t0")]


def test_an_ace_is_not_walked_from_one_foundation_to_another():
    assert hints(t0="2S", f2="AH") == []


def test_the_card_that_came_back_is_built_on_before_it_is_sent_home_again():
    assert hints(t0="4H 3S", f0="AS 2S", waste="2D")[0] == Move("waste", "t0")


def test_a_stock_not_yet_seen_is_always_worth_dealing():
    assert hints(t0="8S", stock="2h 3h") == [Deal()]


def test_a_stock_already_seen_is_dealt_only_if_it_holds_something_useful():
    assert hints(t0="8S", stock="7h 3h", turnovers=1) == [Deal()]
    assert hints(t0="8S", stock="2h 3h", turnovers=1) == []


def test_the_waste_is_turned_over_only_if_it_holds_something_useful():
    assert hints(t0="8S", waste="7H 3H") == [Deal()]
    assert hints(t0="8S", waste="2H 3H") == []


def test_in_draw_three_a_card_that_never_comes_to_the_top_is_no_reason_to_deal():
    assert hints("klondike-3", t0="8S", waste="2H 3H 7H 4H") == [Deal()]
    assert hints("klondike-3", t0="8S", waste="2H 7H 3H 4H") == []
