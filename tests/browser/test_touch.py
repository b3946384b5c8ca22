import pytest
from playwright.sync_api import expect

from games.engine import Move
from tests.support.decks import shuffled_win, stacked
from tests.support.table import SIDEWAYS, UPRIGHT, TablePage


@pytest.fixture
def phone(visitor):
    return TablePage(visitor(SIDEWAYS))


def test_a_game_is_finished_by_tapping(visitor):
    deck, plays = shuffled_win()
    phone = TablePage(visitor(UPRIGHT)).deal("spider-1", deck, plays[:-30])
    for play in plays[-30:]:
        if isinstance(play, Move):
            phone.tap(play.source, play.count)
        phone.tap(play.target if isinstance(play, Move) else "stock")
        phone.saved()
    expect(phone.page.get_by_role("dialog", name="You won!")).to_be_visible()


def test_a_finger_drags_without_scrolling_the_page(phone):
    phone.deal("spider-2", stacked(t0="8S", t5="9H"))
    x, y = phone.point("t5")
    phone.touch("Start", phone.point("t0"))
    phone.touch("Move", (x, y + 60))
    phone.touch("End")
    assert phone.shows("t5")[-2:] == ["9H", "8S"]
    assert phone.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_a_cancelled_touch_puts_the_card_back(phone):
    phone.deal("spider-2", stacked(t0="8S", t5="9H"))
    before = phone.cards()
    phone.touch("Start", phone.point("t0"))
    phone.touch("Move", phone.point("t5"))
    phone.touch("Cancel")
    assert phone.still().cards() == before


def test_a_tap_on_the_wrong_card_of_a_run_moves_the_part_that_fits(phone):
    phone.deal("spider-2", stacked(t0="7S", t1="8S", t5="9H"), [Move("t0", "t1")])
    phone.tap("t1", 1)
    phone.tap("t5")
    assert phone.shows("t5")[-3:] == ["9H", "8S", "7S"]


def test_a_quick_tap_on_the_next_card_up_is_a_new_choice(phone):
    phone.deal("spider-2", stacked(t0="7S", t1="8S", t5="9H", t6="8H"), [Move("t0", "t1")])
    x, y = phone.point("t1")[0], phone.cards("t1")[-1]["y"]
    phone.page.touchscreen.tap(x, y + 4)
    phone.page.touchscreen.tap(x, y - 4)
    expect(phone.board.locator(".held")).to_have_count(2)
    assert phone.shows("t1")[-2:] == ["8S", "7S"]


def test_upright_the_stock_lies_under_the_thumb(visitor):
    phone = TablePage(visitor(UPRIGHT)).open().still()
    x, y = phone.point("stock")
    assert x > 390 * 0.7
    assert y > 844 * 0.75


def test_turning_the_phone_keeps_the_cards_in_hand(phone):
    phone.deal("spider-2", stacked(t0="8S", t5="9H"))
    width = phone.cards("t0")[0]["width"]
    phone.tap("t0")
    phone.page.set_viewport_size(UPRIGHT["viewport"])
    expect(phone.board).not_to_have_css("--card-width", f"{width}px")
    phone.tap("t5")
    assert phone.shows("t5")[-2:] == ["9H", "8S"]
    assert all(0 <= card["x"] <= 390 - card["width"] for card in phone.cards())
