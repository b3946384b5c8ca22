"""The table's bar, its notices and its result, as a player meets them."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.decks import dead_end, shuffled_win, stacked
from tests.support.table import DESKTOP, SIDEWAYS, UPRIGHT, TablePage

SMALL = {**SIDEWAYS, "viewport": {"width": 667, "height": 340}}

#: Where the two ends of a hint's arrow are drawn.
ARROW_ENDS = """(arrow) => ["0", "100%"].map((left) => {
  const end = arrow.appendChild(document.createElement("i"));
  Object.assign(end.style, { position: "absolute", top: "50%", left });
  const { x, y } = end.getBoundingClientRect();
  end.remove();
  return [x, y];
})"""


def lies_on(point, card):
    x, y = point
    return 0 < x - card["x"] < card["width"] and 0 < y - card["y"] < card["height"]


def test_a_hint_points_the_way_and_a_card_lights_those_that_it_fits(table):
    table.api("PATCH", "me/", {"preferences": {"fits": True, "back": "lattice"}})
    page = table.deal("spider-2", stacked(t1="9S", t4="9H", t7="8S")).page
    assert "/lattice." in page.locator("#card-back image").get_attribute("href")
    table.button("Hint").click()
    arrow = table.board.locator(".arrow")
    expect(arrow).to_be_visible()
    tail, head = arrow.evaluate(ARROW_ENDS)
    assert lies_on(tail, table.cards("t7")[-1])
    assert lies_on(head, table.cards("t1")[-1])

    lit = table.board.locator(".fitted")
    page.mouse.move(*table.point("t7"))
    assert sorted(lit.evaluate_all("cards => cards.map((card) => card.dataset.in)")) == ["t1", "t4"]
    table.drag(table.point("t7"), table.point("t1"))
    expect(arrow).to_be_hidden()
    page.mouse.move(0, 0)
    expect(lit).to_have_count(0)


def test_pause_hides_the_cards_and_stops_the_servers_clock(table):
    page = table.open().page
    table.press("d")
    with page.expect_response(lambda reply: "close" in (reply.request.post_data or "")):
        table.saved().more("Pause")
    expect(table.board).to_have_css("opacity", "0")
    table.press("d")
    paused = table.on_server()
    assert not serious_faults(page)
    assert (table.on_server()["seconds"], paused["seq"]) == (paused["seconds"], 1)
    with page.expect_response(lambda reply: "open" in (reply.request.post_data or "")):
        table.button("Carry on").click()
    expect(table.board).to_have_css("opacity", "1")

    table.button("New deal…").click()
    page.get_by_role("radio", name="Hard").check()
    expect(page.get_by_role("radio", name="Winnable")).to_be_checked()
    assert not serious_faults(page)
    table.button("New deal").click()
    page.locator("#confirm-yes").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("Winnable deals are unavailable")
    assert table.api("GET", "me/")["preferences"]["difficulty"] == "hard"


@pytest.mark.parametrize("device", [DESKTOP, UPRIGHT], ids=["desktop", "phone"])
def test_the_dead_end_notice_covers_no_card_and_can_be_closed(visitor, device):
    table = TablePage(visitor(device, reduced_motion="reduce")).deal("spider-4", *dead_end())
    page, notice = table.page, table.page.locator("#dead-end")
    for size in (device["viewport"], SMALL["viewport"], device["viewport"]):
        page.set_viewport_size(size)
        expect(notice).to_be_in_viewport(ratio=1)
        for part in (notice, notice.locator(".actions")):
            assert not table.cards_under(part)
    notice.get_by_role("button", name="Close").click()
    expect(notice).to_be_hidden()
    table.button("Hint").click()
    notice.get_by_role("button", name="End and review").click()
    page.wait_for_url("**/replay/*")
    assert table.api("GET", f"games/{page.url.split('/')[-3]}/")["status"] == "ended"


def test_the_fullest_result_fits_a_small_phone_beside_the_celebration(visitor):
    deck, plays = shuffled_win()
    table = TablePage(visitor(SMALL)).deal("spider-1", deck, plays)
    page, result = table.page, table.page.locator("#result")
    expect(result).to_contain_text("You won!")
    # A guest's ranked win on a proven deal has every part.
    page.evaluate("""() => {
      for (const part of document.querySelectorAll(".result-par, #result-invitation"))
        part.hidden = false;
      for (const text of ["Your best score yet, up from 1,100.",
                          "+160 XP. You reached level 2. New achievement: Three at a time."])
        document.getElementById("result-highlights").appendChild(document.createElement("li"))
          .textContent = text;
    }""")
    expect(result).to_be_in_viewport(ratio=1)
    assert result.evaluate("(dialog) => dialog.scrollHeight <= dialog.clientHeight")
    assert result.bounding_box()["x"] > 0.4 * 667
