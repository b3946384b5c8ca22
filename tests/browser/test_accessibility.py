import pytest
from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.table import DESKTOP, SIDEWAYS, TablePage

pytestmark = pytest.mark.long

NARROW = {"viewport": {"width": 320, "height": 640}}
LOOKS = {
    "desktop": DESKTOP | {"color_scheme": "light"},
    "narrow and dark": NARROW | {"color_scheme": "dark"},
}


@pytest.mark.parametrize("look", LOOKS.values(), ids=LOOKS)
@pytest.mark.parametrize("path", ["/how-to-play/", "/privacy/", "/api/", "/nowhere/"])
def test_a_page_has_no_serious_fault_and_fits_the_width(visitor, path, look):
    page = visitor(look)
    page.goto(path)
    assert serious_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= look["viewport"]["width"]


@pytest.mark.parametrize("look", [*LOOKS.values(), SIDEWAYS], ids=[*LOOKS, "sideways"])
def test_the_table_and_its_dialogs_have_no_serious_fault(visitor, look):
    table = TablePage(visitor(look)).open().still()
    page = table.page
    assert serious_faults(page) == []

    table.press("d", "?")
    assert serious_faults(page) == []
    table.press("Escape")
    if table.button("Menu").is_visible():
        table.button("Menu").click()
    table.button("Settings").click()
    assert serious_faults(page) == []
    table.press("Escape", "n")
    assert serious_faults(page) == []
    table.button("Give up").click()
    assert serious_faults(page) == []
    page.get_by_role("alertdialog").get_by_role("button", name="Give up").click()
    expect(page.get_by_role("dialog", name="Game over")).to_be_visible()
    assert serious_faults(page) == []


def test_nothing_moves_for_a_player_who_wants_no_motion(visitor):
    table = TablePage(visitor(reduced_motion="reduce")).open()
    table.press("d")
    assert table.page.evaluate("document.getAnimations().length") == 0
    assert table.agrees_with_server()
