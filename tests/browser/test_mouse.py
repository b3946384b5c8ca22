import pytest
from playwright.sync_api import expect

from games.engine import Move
from tests.support.decks import shuffled_win, stacked

DECK = stacked(t0="4H 8S", t1="9H", t2="5S", t3="9S", t4="7H")


@pytest.fixture
def table(table):
    return table.deal("spider-2", DECK)


def test_a_game_is_won_by_dragging(table, deep):
    deck, plays = shuffled_win()
    first = 0 if deep else len(plays) - 30
    # This one moves every card at once.
    table.api("PATCH", "me/", {"preferences": {"celebration": "web"}})
    table.deal("spider-1", deck, plays[:first])
    for play in plays[first:]:
        table.play(play)
        table.saved()

    game = table.on_server()
    assert (game["status"], game["seq"]) == ("won", len(plays))
    summary = table.page.get_by_role("dialog", name="You won!")
    expect(summary.locator("#result-score")).to_have_text(str(game["score"]))
    expect(summary.locator("#result-moves")).to_have_text(str(len(plays) - 5))
    expect(summary.locator("#result-time")).not_to_have_text("0:00")
    expect(table.page.locator("#runs")).to_have_text("8 of 8")
    assert table.page.evaluate("document.getAnimations().length") >= 104

    summary.get_by_role("button", name="New deal").click()
    expect(table.page.locator("#runs")).to_have_text("0 of 8")
    assert table.agrees_with_server()


def test_a_drop_goes_to_the_legal_column_even_if_it_overlaps_another_more(table):
    (wrong, y), (right, _) = table.point("t2"), table.point("t3")
    table.drag(table.point("t0"), (wrong + (right - wrong) * 0.3, y + 200))
    assert table.shows("t3")[-2:] == ["9S", "8S"]


def test_legal_targets_are_marked_during_a_drag(table):
    table.drag(table.point("t0"), table.point("t3"), drop=False)
    marked = table.board.locator(".marker:visible")
    assert marked.evaluate_all("all => all.map((m) => m.dataset.over)") == ["t1", "t3"]
    expect(table.board.locator(".marker.chosen")).to_have_attribute("data-over", "t3")


def test_a_refused_drop_goes_home_and_says_why(table):
    table.drag(table.point("t0"), table.point("t7"))
    expect(table.notice).to_have_text("A card goes on one that is a rank higher.")
    assert table.on_server()["seq"] == 0
    assert table.agrees_with_server()
    assert table.cards("t0")[-1]["x"] == table.cards("t0")[0]["x"]


def test_a_card_barely_moved_goes_home_quietly(table):
    x, y = table.point("t0")
    table.drag((x, y), (x + 20, y + 10))
    expect(table.notice).to_be_hidden()
    assert table.on_server()["seq"] == 0


def test_a_mixed_run_is_dimmed_and_does_not_lift(table):
    table.play(Move("t0", "t1"))
    expect(table.board.locator(".stuck")).to_have_attribute("data-in", "t1")
    table.click("t1", 2)
    expect(table.notice).to_contain_text("of one suit")


def test_a_click_picks_up_and_another_puts_down(table):
    table.click("t0")
    expect(table.board.locator(".held")).to_have_count(1)
    table.click("t1")
    assert table.saved().shows("t1")[-2:] == ["9H", "8S"]
    assert table.shows("t0")[-1] == "4H"


def test_a_double_click_prefers_the_same_suit(table):
    table.page.mouse.dblclick(*table.point("t0"))
    assert table.shows("t3")[-2:] == ["9S", "8S"]
    assert table.on_server()["seq"] == 1


def test_one_tap_is_enough_if_the_player_likes(table):
    table.button("Settings").click()
    table.page.get_by_label("One tap moves").check()
    table.press("Escape")
    table.click("t0")
    assert table.shows("t3")[-2:] == ["9S", "8S"]


def test_escape_in_mid_drag_sends_the_card_home(table):
    before = table.cards()
    table.drag(table.point("t0"), table.point("t3"), drop=False)
    table.press("Escape")
    table.page.mouse.up()
    assert table.still().cards() == before


def test_resizing_in_mid_drag_loses_nothing(table):
    table.drag(table.point("t0"), table.point("t2"), drop=False)
    width = table.cards("t0")[0]["width"]
    table.page.set_viewport_size({"width": 900, "height": 600})
    expect(table.board).not_to_have_css("--card-width", f"{width}px")
    table.page.mouse.move(*table.point("t3"), steps=2)
    table.page.mouse.up()
    assert table.shows("t3")[-2:] == ["9S", "8S"]
    assert table.agrees_with_server()
