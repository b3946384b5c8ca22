"""One walk through every page in the table of routes, so that a new page is checked too."""

from collections import defaultdict

import pytest

from tests.routes.served import ServedWorld
from tests.support.axe import serious_faults
from tests.support.fitting import SMALLEST
from tests.support.table import DESKTOP, SIDEWAYS, TablePage

pytestmark = pytest.mark.long

#: Only colours change with the theme.
COLOUR_RULES = ("color-contrast", "link-in-text-block")


@pytest.fixture(scope="module")
def walk(chromium):
    """In Russian, whose words are the longest: light on a desktop, then dark on a small phone."""
    found = defaultdict(dict)
    with ServedWorld() as site:
        context = chromium.new_context(
            base_url=site.url, locale="ru", service_workers="block", reduced_motion="reduce"
        )
        page = context.new_page()
        for reader, path in site.pages():
            site.become(reader, context)
            page.set_viewport_size(DESKTOP["viewport"])
            page.emulate_media(color_scheme="light")
            page.goto(path)
            faults = serious_faults(page)
            if page.locator(".at-table #board").count():
                page.wait_for_selector("#board .card", state="attached")
                table = TablePage(page).resize(SIDEWAYS["viewport"])
                found["covered"][path] = table.covered_cards()
            page.set_viewport_size(SMALLEST["viewport"])
            page.emulate_media(color_scheme="dark")
            found["faults"][path] = faults + serious_faults(page, *COLOUR_RULES)
            found["width"][path] = page.evaluate("document.documentElement.scrollWidth")
        context.close()
    assert {"/", "/together/", "/accounts/", "/accounts/login/"} <= found["width"].keys()
    return found


def test_axe_finds_nothing_serious_in_light_or_dark(walk):
    assert not (faults := {path: each for path, each in walk["faults"].items() if each}), faults


def test_no_page_scrolls_sideways_on_the_smallest_phone(walk):
    assert {path: width for path, width in walk["width"].items() if width > 320} == {}


def test_nothing_that_is_said_covers_a_card_of_any_table(walk):
    assert {"/puzzles/", "/learn/first-game/", "/quests/2030-01-01/1/"} <= walk["covered"].keys()
    assert {path: said for path, said in walk["covered"].items() if said} == {}
