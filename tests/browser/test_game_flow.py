from unittest.mock import ANY

from playwright.sync_api import expect

from games import engine
from games.engine import Deal, Move
from tests.support.decks import dead_end, shuffled_win, stacked

DECK = stacked(t0="4H 8S", t1="9H", t3="9S")


def test_a_first_visit_is_a_game_already_dealt(table):
    requests = []
    table.page.on("request", lambda request: requests.append(request.url))
    assert table.open().agrees_with_server()
    assert len(table.cards()) == 104
    for figure, text in {"score": "500", "runs": "0 of 8", "deals": "5", "time": "0:00"}.items():
        expect(table.page.locator(f"#{figure}")).to_have_text(text)
    assert all(url.startswith(table.page.url) for url in requests)


def test_switching_level_keeps_the_game_and_is_remembered(table):
    table.open().press("d")
    first = table.on_server()
    with table.page.expect_response("**/me/"):
        table.choose_level("Four suits")
    expect(table.page.locator(".variant-name")).to_have_text("Spider Four Suits")
    expect(table.notice).to_contain_text("Your other game is kept.")
    assert table.api("GET", f"games/{first['id']}/") == first | {"seconds": ANY}

    table.press("n")
    table.button("Give up").click()
    result = table.page.get_by_role("dialog", name="Game over")
    expect(result).to_be_visible()
    table.press("Escape")
    table.button("Result").click()
    expect(result).to_be_visible()
    assert table.open().on_server()["variant"] == "spider-4"


def test_a_restart_brings_back_the_opening(table):
    opening = table.open().on_server()
    table.press("d", "n")
    table.button("Restart this deal").click()
    table.page.get_by_role("alertdialog").get_by_role("button", name="Restart").click()
    expect(table.board).not_to_have_attribute("data-game", opening["id"])
    assert table.on_server()["piles"] == opening["piles"]
    assert table.agrees_with_server()


def test_undo_and_redo_survive_a_reload(table):
    table.deal("spider-2", DECK).press("1", "2", "d")
    played = table.on_server()["piles"]
    table.press("u", "Control+z")
    expect(table.button("Undo")).to_be_disabled()
    table.saved().page.reload()
    table.saved().button("Redo").click()
    table.button("Redo").click()
    expect(table.button("Redo")).to_be_disabled()
    assert table.on_server()["piles"] == played
    assert table.agrees_with_server()


def test_plays_made_on_another_device_can_be_undone_and_redone(table):
    table.deal("spider-2", DECK, [Move("t0", "t1"), Deal()])
    played = table.on_server()["piles"]
    table.press("u", "u")
    assert table.saved().shows("t0")[-1] == "8S"
    table.press("r", "r")
    assert table.on_server()["piles"] == played


def test_hint_again_shows_the_next_best(table):
    table.deal("spider-2", DECK)
    target = table.board.locator(".marker.hinted:visible")
    table.button("Hint").click()
    expect(table.board.locator(".card.hinted")).to_have_attribute("data-in", "t0")
    expect(target).to_have_attribute("data-over", "t3")
    expect(table.notice).to_have_text("Move the 8 of spades. Turns up a card.")
    expect(table.page.locator("#announcer")).to_contain_text("column 4. Turns up a card.")
    table.button("Hint").click()
    expect(target).to_have_attribute("data-over", "t1")
    table.button("Hint").click()
    expect(target).to_have_attribute("data-over", "stock")


def test_a_refused_deal_says_why_and_shows_the_spaces(table):
    deck, plays = shuffled_win()
    positions = engine.replay(engine.VARIANTS["spider-1"], deck, plays)
    made = next(
        n for n, at in enumerate(positions) if not all(at.piles[f"t{c}"] for c in range(10))
    )
    table.deal("spider-1", deck, plays[:made]).click("stock")
    expect(table.notice).to_have_text("Fill every empty column before you deal.")
    expect(table.board.locator(".marker.hinted:visible")).to_have_count(1)


def test_a_dead_end_offers_a_way_out(table):
    deck, plays = dead_end()
    offer = table.deal("spider-4", deck, plays).page.locator("#dead-end")
    ways = ["Undo", "End and review", "Restart", "New deal"]
    expect(offer.locator(".button")).to_have_text(ways)
    offer.get_by_role("button", name="Undo").click()
    expect(offer).to_be_hidden()
    assert table.on_server()["undos"] == 1
