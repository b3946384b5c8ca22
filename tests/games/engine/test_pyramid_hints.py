from games.engine import Deal, Move, suggest

from .boards import board


def hints(**piles):
    return suggest(board("pyramid", **piles))


def test_kings_come_first_then_pairs_within_the_pyramid_each_named_once():
    found = hints(p21="6S", p22="7S", p23="KS", waste="7H")
    assert found == [Move("p23", "done"), Move("p21", "p22"), Move("p21", "waste")]


def test_of_two_partners_the_one_that_frees_a_card_comes_first():
    assert hints(p20="AS", p21="7S", p23="6S", p27="7H")[0] == Move("p23", "p27")


def test_with_no_pair_it_points_to_a_stock_not_yet_seen():
    assert hints(p0="6S", stock="## 2H") == [Deal()]


def test_the_waste_is_turned_over_only_if_it_holds_a_partner():
    assert hints(p0="6S", waste="7H 2H") == [Deal()]
    assert hints(p0="6S", waste="8H 2H") == []


def test_after_the_last_pass_nothing_is_left():
    assert hints(p0="6S", waste="7H 2H", turnovers=2) == []
