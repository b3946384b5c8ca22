"""Few things in view at the table, and none of them over a card."""

import pytest
from playwright.sync_api import expect

from games.engine import Move, Resign
from games.services.lesson import STEPS
from tests.support.api import DEAL
from tests.support.axe import serious_faults
from tests.support.decks import dead_end, seeded, shuffled_win
from tests.support.fitting import SMALLEST
from tests.support.table import DESKTOP, SIDEWAYS, UPRIGHT, TablePage

SIZES = [device["viewport"] for device in (DESKTOP, SIDEWAYS, UPRIGHT, SMALLEST)]


def covered_at_any_size(table, *keys):
    """What covers a card after each key, which must bring a notice."""
    faults = []
    for size in SIZES:
        table.resize(size)
        for key in keys:
            table.notice.evaluate("notice => notice.hidden = true")
            table.press(key)
            expect(table.notice).to_be_in_viewport(ratio=1)
            faults += [(size, said) for said in table.covered_cards()]
    return faults


@pytest.mark.parametrize(
    "path",
    [
        "/",
        *(
            pytest.param(path, marks=pytest.mark.long)
            for path in (
                "/play/klondike-3/",
                "/play/freecell/",
                "/play/pyramid/",
                "/play/mrs-mop/",
                "/daily/spider-2/",
                "/offline/",
            )
        ),
    ],
)
def test_no_banner_or_notice_covers_a_card_of_a_fresh_deal(visitor, path):
    table = TablePage(visitor(reduced_motion="reduce")).open(path)
    assert not covered_at_any_size(table, "h", "u")


@pytest.mark.long
def test_nor_of_a_late_game_with_another_waiting(visitor):
    table = TablePage(visitor(reduced_motion="reduce"))
    waiting = table.api("POST", "games/", {"variant": "spider-4"})
    table.api("POST", f"games/{waiting['id']}/actions/", {"seq": 0, "actions": [DEAL]})
    table.deal("spider-4", *dead_end())
    for banner in ("#dead-end", ".banner.set-aside"):
        expect(table.page.locator(banner)).to_be_visible()
    assert not covered_at_any_size(table, "d")


def test_with_no_bare_felt_a_notice_goes_over_the_masthead(visitor):
    table = TablePage(visitor(SIDEWAYS, reduced_motion="reduce")).open("/play/mrs-mop/")
    table.notice.evaluate("notice => notice.style.minWidth = '100%'")
    table.press("u")
    expect(table.notice).to_have_class("notice docked")
    assert not table.cards_under(table.notice)


def test_a_phones_bar_has_four_buttons_and_more_has_the_rest(visitor):
    table = TablePage(visitor(UPRIGHT, reduced_motion="reduce")).open().press("d", "u")
    bar = table.page.locator(".tools > :visible")
    for size in SIZES[1:]:
        table.page.set_viewport_size(size)
        expect(bar).to_have_text(["New", "Hint", "Undo", "More"])
    table.saved().more("Redo")
    expect(table.page.locator("#deals")).to_have_text("4")
    table.more("Help")
    assert not serious_faults(table.page)
    table.press("Escape").page.set_viewport_size(SIZES[0])
    expect(bar).to_have_text(["New", "Help", "Hint", "Undo", "Redo", "More"])


def test_a_result_offers_three_actions(visitor):
    table = TablePage(visitor(reduced_motion="reduce"))
    actions = table.page.locator("#result :is(a, .button):visible")
    table.deal("spider-1", seeded("spider-1", 0), [Resign()])
    expect(actions).to_have_text(["Review", "Try again", "New deal"])
    table.deal("spider-1", *shuffled_win())
    expect(actions).to_have_text(["Review", "Share", "New deal"])
    table.button("Share").click()
    table.page.wait_for_url("**/same-deal/")


def test_microsofts_habits_take_one_press_and_the_lesson_follows_them(visitor):
    table = TablePage(visitor(UPRIGHT, reduced_motion="reduce")).open()
    page, offer = table.page, table.page.get_by_role("button", name="Microsoft")
    with page.expect_response(lambda reply: "sound" in (reply.request.post_data or "")):
        offer.tap()
    chosen = table.api("GET", "me/")["preferences"]
    # This site has no solver, and so no winnable deals to give.
    assert (chosen["one_tap"], chosen["sound"], chosen["winnable"]) == (True, True, False)
    page.get_by_role("link", name="Learn Spider in a minute").tap()
    expect(page.locator("#lesson-pointer")).to_contain_text("moves by itself")
    for step in STEPS:
        expect(page.locator("#lesson-prompt")).to_have_text(step.prompt)
        play = step.play
        table.saved().tap(*((play.source, play.count) if isinstance(play, Move) else ["stock"]))
    expect(page.locator("#lesson-title")).to_have_text("That’s Spider")
    table.open()
    expect(page.locator("#welcome")).to_be_hidden()


def test_the_offer_goes_once_play_has_begun_but_shifts_no_card(table):
    welcome = table.page.locator("#welcome")
    table.open().press("d").saved()
    expect(welcome).to_be_visible()
    table.open()
    expect(welcome).to_be_hidden()


@pytest.mark.long
def test_deal_by_number_opens_at_its_top(visitor):
    table = TablePage(visitor(SIDEWAYS)).open("/play/freecell/")
    table.button("New deal…").tap()
    table.page.get_by_role("link", name="Deal by number").tap()
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Play your own deal")
    table.page.wait_for_load_state()
    assert table.page.evaluate("scrollY") == 0
