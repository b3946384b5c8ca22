"""Replays, shared and typed deals, and the daily deal's own table."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from games.engine import Deal, Move, Resign
from tests.support.api import DEAL, RESIGN, codes
from tests.support.axe import serious_faults
from tests.support.decks import stacked
from tests.support.table import DESKTOP, TablePage

DECK = stacked(t0="4H 8S", t1="9H")
PLAYS = [Move("t0", "t1"), Deal(), Deal(), Resign()]


def test_a_replay_steps_scrubs_plays_and_checks_its_deck(table):
    page = table.deal("spider-2", DECK, PLAYS).page
    page.get_by_role("link", name="Review").click()
    step = page.locator("#step")
    expect(step).to_have_text("0 of 4")
    assert table.shows("t0")[-1] == "8S"
    table.button("Step forward").click()
    assert table.shows("t0")[-1] == "4H"

    page.get_by_role("slider").fill("3")
    assert len(table.shows("stock")) == 30
    table.press("ArrowLeft")
    expect(step).to_have_text("2 of 4")
    table.button("Play").click()
    expect(step).to_have_text("4 of 4")
    assert serious_faults(page) == []

    table.button("Deal").click()
    expect(page.get_by_role("dialog")).to_contain_text("the deck matches")
    assert serious_faults(page) == []


def test_a_friend_plays_a_shared_deal_and_compares(table, visitor):
    table.page.goto(f"/games/{table.deal('spider-2', DECK, PLAYS).game_id}/same-deal/")
    friend = TablePage(visitor())
    friend.page.goto(table.page.url)
    friend.button("Play this deal").click()
    assert friend.saved().shows("t0")[-1] == "8S"
    expect(friend.page.get_by_text("Practice").first).to_be_visible()
    friend.press("d")
    friend.saved().page.goto(table.page.url)
    expect(friend.page.get_by_role("row")).to_contain_text(["Player", "Guest", "You"])
    assert serious_faults(friend.page) == []


def test_a_typed_deal_is_corrected_and_played(table):
    page, typed = table.page, ", ".join(codes(DECK)).lower()
    page.goto("/own-deal/?variant=spider-2")
    page.get_by_label("Cards", exact=True).fill(typed + " 10♦")
    table.button("Show the cards").click()
    expect(page.get_by_text("Extra: TD.")).to_be_visible()
    assert serious_faults(page) == []
    page.get_by_label("Cards", exact=True).fill(typed)
    table.button("Show the cards").click()
    table.button("Deal these cards").click()
    assert table.saved().shows("t1")[-1] == "9H"


def test_a_daily_result_is_shared_without_a_card_and_the_countdown_is_local(visitor):
    permissions = ["clipboard-read", "clipboard-write"]
    table = TablePage(visitor(timezone_id="Asia/Kolkata", locale="en-GB", permissions=permissions))
    table.page.goto("/daily/")
    expect(table.page.get_by_text("Next deal at")).to_have_text("Next deal at 05:30")
    table.page.get_by_role("link", name="Play Spider Four Suits").click()
    table.saved().press("d", "n")
    day = table.on_server()["day"]
    table.button("Give up").click()
    expect(table.page.get_by_role("alertdialog")).to_contain_text("Only your first try")
    table.page.get_by_role("alertdialog").get_by_role("button", name="Give up").click()
    table.button("Share").click()
    expect(table.button("Copied")).to_be_visible()
    title, runs, figures, link = table.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (title, runs) == (f"Spinneret, {day}: Spider Four Suits", "⬜" * 8)
    assert figures.startswith("500 points · 0 moves")

    friend = TablePage(visitor())
    friend.page.goto(link)
    friend.button("Play today’s deal").click()
    theirs = friend.saved().on_server()
    assert (theirs["day"], theirs["ranked"]) == (day, True)
    friend.api("POST", f"games/{theirs['id']}/actions/", {"seq": 0, "actions": [DEAL, RESIGN]})
    table.page.goto(link)
    expect(table.page.get_by_role("rowheader")).to_have_count(2)


@pytest.mark.parametrize(
    "look",
    [DESKTOP, {"viewport": {"width": 320, "height": 640}, "color_scheme": "dark"}],
    ids=["desktop", "narrow and dark"],
)
def test_the_pages_have_no_serious_fault_and_fit_the_width(visitor, look):
    page = TablePage(visitor(look)).deal("spider-2", DECK, PLAYS).page
    for path in [
        "/history/",
        "/daily/",
        "/daily/spider-1/archive/",
        "/duels/",
        "/leaderboards/duels/",
    ]:
        page.goto(path)
        assert serious_faults(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= look["viewport"]["width"], (
            path
        )


def test_history_filters_by_the_days_that_it_shows(visitor):
    # At any moment, one of these is on another date than UTC.
    zone = "Pacific/Kiritimati" if datetime.now(UTC).hour >= 11 else "Etc/GMT+12"
    page = TablePage(visitor(timezone_id=zone)).deal("spider-2", DECK, PLAYS).page
    page.goto("/history/")
    started = datetime.fromisoformat(page.locator("time").get_attribute("datetime"))
    day = started.astimezone(ZoneInfo(zone)).date()
    page.goto(f"/history/?since={day}&until={day}", wait_until="commit")
    page.wait_for_url("**zone=*")
    expect(page.get_by_role("link", name="Spider Two Suits")).to_be_visible()
