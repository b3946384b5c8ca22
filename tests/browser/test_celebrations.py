"""What follows a win, and how long the result waits for it."""

import pytest
from playwright.sync_api import expect

from tests.support.decks import shuffled_win
from tests.support.table import TablePage

pytestmark = pytest.mark.long

#: With the long timers stopped, only the player can bring the result.
_NO_LONG_WAITS = """{
  const real = setTimeout;
  window.setTimeout = (work, wait, ...rest) => wait > 2000 ? 0 : real(work, wait, ...rest);
}"""
_MOVING = "document.getAnimations().filter((each) => each.effect.target.matches('.card')).length"


def test_each_celebration_holds_the_result_until_it_is_skipped_and_a_new_deal_clears_it(table):
    page, result = table.page, table.page.locator("#result")
    page.add_init_script(_NO_LONG_WAITS)
    table.deal("spider-1", *shuffled_win())
    for name, key in zip(
        ["web", "leaves", "fireworks", "bounce"], ["Enter", None, "Space", None], strict=True
    ):
        table.api("PATCH", "me/", {"preferences": {"celebration": name}})
        page.reload()
        expect(table.board).to_have_attribute("data-celebration", name)
        assert page.evaluate(_MOVING)
        expect(result).to_be_hidden()
        if key:
            table.press(key)
        else:
            page.mouse.click(200, 600)
        expect(result).to_contain_text("You won!")
        expect(result).to_be_visible()

    expect(page.locator(".trails")).to_be_attached()
    won = table.game_id
    result.get_by_role("button", name="New deal").click()
    expect(table.board).not_to_have_attribute("data-game", won)
    expect(page.locator(".confetti, .celebrating")).to_have_count(0)


def test_with_reduced_motion_or_no_script_to_be_had_the_result_does_not_wait(visitor):
    still, cut_off = visitor(reduced_motion="reduce"), visitor()
    cut_off.route("**/celebrations/*", lambda route: route.abort())
    for page in (still, cut_off):
        page.add_init_script(_NO_LONG_WAITS)
        TablePage(page).deal("spider-1", *shuffled_win())
        expect(page.locator("#result")).to_be_visible()
        assert not page.evaluate(_MOVING)
