"""Nothing ends a game but a choice that names it."""

import pytest
from playwright.sync_api import expect

from games import engine
from tests.games.engine.wins import winning_game
from tests.support.api import DEAL
from tests.support.table import UPRIGHT, TablePage

pytestmark = pytest.mark.long


def status_of(table, game):
    return table.api("GET", f"games/{game['id']}/")["status"]


@pytest.mark.parametrize(
    ("choice", "status"), [("Go back to it", "playing"), ("End it and deal", "ended")]
)
def test_a_new_deal_after_the_daily_asks_about_the_other_game(table, choice, status):
    table.open().press("d")
    under_way = table.on_server()
    table.open("/daily/spider-1/").press("d", "n")
    table.button("Give up").click()
    table.page.get_by_role("alertdialog").get_by_role("button", name="Give up").click()
    result = table.page.get_by_role("dialog", name="Game over")
    expect(result).to_contain_text("does not keep your streak")
    result.get_by_role("button", name="New deal").click()
    with table.page.expect_navigation():
        table.button(choice).click()
    assert (table.saved().game_id == under_way["id"]) == (status == "playing")
    assert status_of(table, under_way) == status


def test_a_game_played_on_another_device_is_not_ended_as_untouched(table):
    game = table.open().on_server()
    table.api("POST", f"games/{game['id']}/actions/", {"seq": 0, "actions": [DEAL]})
    table.press("n")
    table.button("New deal").click()
    table.button("Keep playing").click()
    assert status_of(table, game) == "playing"


def test_a_double_click_on_the_stock_deals_one_row(table):
    table.open().still().page.mouse.dblclick(*table.point("stock"), delay=60)
    assert table.on_server()["seq"] == 1


def test_a_waste_can_be_tapped_through_quickly(table):
    table.open("/play/klondike-1/").still().page.mouse.dblclick(*table.point("stock"))
    assert table.on_server()["seq"] == 2


@pytest.mark.parametrize("button", ["New deal", "Restart this deal", "Give up"])
def test_leaving_a_decided_game_wins_it(table, button):
    deck, plays = winning_game("klondike-1")
    positions = engine.replay(engine.VARIANTS["klondike-1"], deck, plays)
    made = next(
        n
        for n, at in enumerate(positions)
        if not at.piles["waste"] and all(c.face_up for pile in at.piles.values() for c in pile)
    )
    table.without_a_socket().deal("klondike-1", deck, plays[: made - 1])
    game = table.on_server()
    # With the page's timers stopped, the automatic finish never gets going.
    table.page.clock.install()
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 1)
    table.play(plays[made - 1])
    assert table.on_server()["status"] == "playing"
    table.press("n")
    with table.page.expect_response("**/actions/"):
        table.button(button).dispatch_event("click")
    table.saved()
    assert status_of(table, game) == "won"


def test_not_now_is_taken_for_an_answer(visitor):
    table = TablePage(visitor(UPRIGHT))
    table.api("PATCH", "me/", {"preferences": {"winnable": True}})
    asked = []
    table.page.on("request", lambda request: request.url.endswith("/games/") and asked.append(1))
    table.page.goto("/")
    table.button("Not now").click()
    expect(table.page.locator("#no-deal")).to_contain_text("Winnable deals are unavailable")
    table.page.wait_for_timeout(600)
    assert len(asked) == 1
    table.button("Deal").click()
    table.button("Random deal").click()
    assert table.agrees_with_server()
