"""The owner's page, and what players see of it. `test_cards.py` goes on from here to a club."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.server import Server
from tests.support.table import DESKTOP, SIDEWAYS, UPRIGHT, TablePage

from . import owners
from .accounts import NARROW, fill

pytestmark = pytest.mark.long

NAME = "The Larkfield Wednesday Circle"
NEWS = "The lounge is being painted this week, so Thursday’s race is in the dining room. " * 2


@pytest.fixture
def server():
    with Server() as running:
        yield running


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_an_owner_names_the_site_makes_an_announcement_and_shuts_guests_out(visitor, server):
    olive, guest = visitor(NARROW), TablePage(visitor())
    owners.become_owner(olive, server)
    olive.get_by_label("Announcement").fill(NEWS)
    fill(olive, "Save", name=NAME)
    expect(olive.get_by_text("Your changes are saved.")).to_be_visible()

    guest.open().saved()
    strip = guest.page.get_by_role("complementary", name="Announcement")
    for device in (UPRIGHT, SIDEWAYS, {"viewport": {"width": 1280, "height": 720}}, DESKTOP):
        guest.page.set_viewport_size(device["viewport"])
        guest.still()
        news, table = strip.bounding_box(), guest.page.locator("main").bounding_box()
        above, below = sorted((news, table), key=lambda box: box["y"])
        assert above["y"] + above["height"] <= below["y"] + 0.5
        last = guest.page.locator(".masthead > :visible").last
        assert last.evaluate("(each) => each.scrollWidth <= each.clientWidth + 1")
    assert serious_faults(guest.page) == []
    guest.button("Close the announcement").click()
    guest.open().saved()
    expect(strip).to_be_hidden()

    owners.make_private(olive, name=NAME)
    guest.still().click("stock")
    expect(guest.page.locator("#notice")).to_contain_text("Sign in first.")
    owners.invite(olive, "Mary Jones")
    expect(olive.locator("#no-sockets")).to_be_hidden()
    assert fits(olive)
    assert serious_faults(olive) == []

    owners.find_member(olive, "Olive")
    fill(olive, "Make a link")
    guest.page.goto(olive.locator("#link").inner_text())
    expect(guest.page.get_by_label("New password")).to_be_visible()
    assert fits(olive)
    assert serious_faults(olive) == []

    # As behind a proxy that does not pass sockets on.
    olive.route_web_socket("**/ws/**", lambda socket: socket.close())
    olive.goto("/owner/")
    expect(olive.locator("#no-sockets")).to_be_visible()
