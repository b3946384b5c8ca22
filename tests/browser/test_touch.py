from itertools import pairwise

import pytest
from playwright.sync_api import expect

from games.engine import Deal, Move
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


def thirty_cards_in_the_first_column():
    """Each deal covers the column with a card that the next few columns' cards then build on."""
    rows = ["KS QH JS TH 9S 8H 7S 6H 5S", "KH QS JH TS 9H 8S 7H 6S 5H", "KS QH JS TH 9S 8H 7S"]
    tops = dict(zip((f"t{n}" for n in range(9)), rows[0].split(), strict=True))
    deck = stacked(**tops, stock=f"{rows[1]} 2S {rows[2]}")
    builds = [[Move(f"t{n}", "t0") for n in range(1, len(row.split()))] for row in rows]
    return deck, [*builds[0], Deal(), *builds[1], Deal(), *builds[2]]


def test_a_column_of_thirty_fits_and_fans_out_while_held(phone):
    phone.deal("spider-2", *thirty_cards_in_the_first_column())
    column = phone.cards("t0")
    steps = [below["y"] - above["y"] for above, below in pairwise(column)]
    assert len(column) == 30
    assert column[-1]["y"] + column[-1]["height"] <= 390
    assert max(steps[:5]) < 4 < min(steps[5:]) < 16
    assert phone.page.evaluate("document.documentElement.scrollHeight") <= 390

    phone.touch("Start", phone.point("t0", 12))
    expect(phone.board.locator(".fanned")).to_have_count(25)
    fanned = [card for card in phone.still().cards("t0") if card["card"]]
    assert all(card["y"] + card["height"] <= 390 for card in fanned)
    assert all(b["y"] - a["y"] >= 16 or b["x"] > a["x"] for a, b in pairwise(fanned))

    phone.touch("End")
    assert phone.still().cards("t0") == column


def test_turning_the_phone_keeps_the_cards_in_hand(phone):
    phone.deal("spider-2", stacked(t0="8S", t5="9H"))
    width = phone.cards("t0")[0]["width"]
    phone.tap("t0")
    phone.page.set_viewport_size(UPRIGHT["viewport"])
    expect(phone.board).not_to_have_css("--card-width", f"{width}px")
    phone.tap("t5")
    assert phone.shows("t5")[-2:] == ["9H", "8S"]
    assert all(0 <= card["x"] <= 390 - card["width"] for card in phone.cards())
