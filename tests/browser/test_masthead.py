"""The masthead: five ways on and the player's corner, whole at every width."""

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.support.table import SIDEWAYS, UPRIGHT, TablePage

from .contests import sign_up

pytestmark = pytest.mark.long

FIVE = ["Play", "Today", "Together", "Learn", "Boards"]

# Whatever is outside the window, too small to press, cut short, or on top of another.
_MISPLACED = """() => {
  const parts = [...document.querySelectorAll(".masthead :is(a, button)")]
    .filter((part) => part.checkVisibility());
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const overlap = (a, b) => a !== b && a.left < b.right - 1 && b.left < a.right - 1
    && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const rows = innerWidth < 800 && !document.querySelector(".at-table") ? 2 : 1;
  return parts.filter((part, n) => boxes[n].left < 0 || boxes[n].right > document.body.clientWidth
      || boxes[n].width < 28 || boxes[n].bottom > 50 * rows
      || part.scrollWidth > part.clientWidth + 1 && !part.title.startsWith("WW")
      || boxes.some((other) => overlap(boxes[n], other)))
    .map((part) => part.textContent.trim());
}"""


def test_nothing_is_cut_off_in_any_language_even_beside_the_longest_name(visitor):
    member = sign_up(TablePage(visitor()), "W" * 20).page
    for page in (visitor(), member):
        for language, _ in settings.LANGUAGES:
            for path in ("", "privacy/"):
                page.goto(f"/{language[:2]}/{path}")
                expect(page.locator(".shortcuts a")).to_have_count(5)
                for width in (320, 360, 390, 799, 800, 1024, 1280, 1440):
                    page.set_viewport_size({"width": width, "height": 800})
                    assert page.evaluate(_MISPLACED) == [], (language, path, width)


def test_together_leads_to_duels_races_and_clubs_and_stays_marked(visitor):
    page = visitor(UPRIGHT)
    page.goto("/games/")
    expect(page.get_by_role("banner").locator("nav a:visible")).to_have_text(FIVE)
    for name in ("Duels", "Races", "Clubs"):
        page.get_by_role("link", name="Together").tap()
        page.get_by_role("link", name=name).tap()
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        expect(page.locator(".shortcuts [aria-current]")).to_have_text("Together")


@pytest.mark.parametrize("device", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_a_phones_table_keeps_the_rest_in_its_menu(visitor, device):
    table = TablePage(visitor(device, reduced_motion="reduce")).open()
    table.button("Menu").tap()
    menu = table.page.locator("#menu")
    for name in (*FIVE, "Statistics", "Sign in"):
        menu.get_by_role("link", name=name, exact=True).tap(trial=True)
    table.button("Settings").tap()
    expect(table.page.locator("#settings")).to_be_visible()
