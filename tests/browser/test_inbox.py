"""Finding a player, challenging them to another game, and how they are told."""

from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.table import SIDEWAYS, TablePage

from .contests import sign_up

SIZES = [(320, 568), (390, 844), (844, 390), (1280, 720), (1440, 900)]
_HEADER_FITS = """() => [...document.querySelectorAll(".masthead :is(a, button)")].every((each) => {
  const { left, right } = each.getBoundingClientRect();
  return left >= 0 && right <= document.documentElement.clientWidth;
})"""


def test_a_player_is_found_challenged_at_their_table_and_raced_at_klondike(visitor):
    eve = sign_up(TablePage(visitor()), "eve")
    fay = sign_up(TablePage(visitor(SIDEWAYS)), "fay_b")
    other_tab = fay.page.context.new_page()
    other_tab.goto("/inbox/")
    expect(other_tab.get_by_text("Nothing new")).to_be_visible()

    eve.page.goto("/duels/")
    eve.page.get_by_role("searchbox").fill("Fay B")
    eve.press("Enter")
    eve.page.get_by_role("combobox", name="Game").select_option("klondike-1")
    eve.page.get_by_role("combobox", name="Time limit").select_option("300")
    expect(eve.page.get_by_role("switch", name="Rated")).to_be_disabled()
    assert serious_faults(eve.page) == []
    eve.button("Challenge").click()

    headline = fay.page.locator("#headline")
    expect(headline).to_contain_text("unrated duel: Klondike Draw One, 5 minutes.")
    headline.get_by_role("link").focus()
    for width, height in SIZES:
        fay.page.set_viewport_size({"width": width, "height": height})
        box = headline.bounding_box()
        assert box["y"] + box["height"] <= fay.board.bounding_box()["y"], width
        assert fay.page.evaluate(_HEADER_FITS), width

    # It is kept across a reload, and read on one page it is read on all.
    fay.page.reload()
    count = fay.page.locator("#menu [data-unread]")
    expect(count).to_have_text("1")
    assert serious_faults(other_tab) == []
    other_tab.get_by_role("button", name="Mark all as read").click()
    expect(count).to_be_hidden()

    fay.page.get_by_role("link", name="Inbox").click()
    expect(fay.button("Accept")).to_be_visible()
    assert serious_faults(fay.page) == []
    fay.button("Accept").click()
    expect(eve.page.locator("#opponent-name")).to_have_text("fay_b")
    expect(eve.page.locator("#opponent-progress")).to_have_attribute("max", "52")
    expect(fay.page.locator("#countdown")).to_be_hidden()
    expect(other_tab.locator("#headline")).to_contain_text("You have a duel under way")
