import pytest

from games.engine import Deal, IllegalDeal, apply

from .boards import board, heights, pile, play

TEN = "## " * 10


def test_a_deal_puts_a_card_face_up_on_each_column_from_the_left():
    position = play(board("spider-2", rest="KS", stock=TEN + "2h ah"), Deal())
    assert (pile(position, "t0"), pile(position, "t1")) == ("KS AH", "KS 2H")
    assert heights(position) == [2] * 10
    assert pile(position, "stock") == "## ##"


def test_an_empty_stock_does_not_deal():
    with pytest.raises(IllegalDeal, match="stock is empty"):
        apply(board("spider-2", rest="KS"), Deal())


@pytest.mark.parametrize(
    "slug",
    [
        "spider-1",
        "spider-2",
        "spider-4",
        "big-spider",
        "spiderette",
        "black-widow",
        "tarantula",
        "wrapping-spider",
        "spider-web",
        "trapdoor-spider",
        "will-o-the-wisp",
    ],
)
def test_a_space_stops_the_deal(slug):
    with pytest.raises(IllegalDeal, match="Fill every empty column"):
        apply(board(slug, rest="KS KS", t3="", stock=TEN), Deal())


@pytest.mark.parametrize(
    "slug", ["beetle", "arachnid", "double-spider", "progressive-spider", "microbe", "scorpion"]
)
def test_a_free_deal_fills_a_space(slug):
    position = play(board(slug, rest="KS KS", t0="", stock="## ## 4h"), Deal())
    assert pile(position, "t0") == "4H"


def test_with_fewer_cards_than_columns_spaces_do_not_stop_the_deal():
    position = play(board("spider-1", t0="9S..AS", stock=TEN), Deal())
    assert heights(position) == [10] + [1] * 9


def test_with_just_enough_cards_spaces_still_stop_the_deal():
    with pytest.raises(IllegalDeal):
        apply(board("spider-1", t0="TS..AS", stock=TEN), Deal())


def test_grounds_for_divorce_deals_past_its_spaces():
    position = play(board("grounds-for-divorce", t1="KS", t4="KH", stock="## 2h ah"), Deal())
    assert (pile(position, "t1"), pile(position, "t4")) == ("KS AH", "KH 2H")
    assert sum(heights(position)) == 4


def test_grounds_for_divorce_deals_one_card_to_an_empty_table():
    position = play(board("grounds-for-divorce", stock=TEN), Deal())
    assert heights(position) == [1] + [0] * 9


@pytest.mark.parametrize("slug", ["simple-simon", "mrs-mop"])
def test_a_game_with_no_stock_never_deals(slug):
    with pytest.raises(IllegalDeal, match="stock is empty"):
        apply(board(slug, rest="KS"), Deal())
