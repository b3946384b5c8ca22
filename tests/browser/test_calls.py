"""A guest on another page is called to each round of their race, and to a rematch."""

import pytest
from playwright.sync_api import expect

from tests.support.api import RemotePlayer
from tests.support.duels import RIGGED, invite
from tests.support.races import do, host, look
from tests.support.server import Server
from tests.support.table import UPRIGHT, TablePage

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def site():
    with Server(**RIGGED) as running:
        yield running


def test_a_racer_at_their_own_table_is_called_to_each_round(visitor, site):
    ada, cat = RemotePlayer(site.url), TablePage(visitor(base_url=site.url))
    race = host(ada, seconds=5)
    solo = cat.page.context.new_page()
    solo.goto("/")
    TablePage(solo).saved()
    cat.page.goto(f"/races/{race['code']}/")
    cat.page.get_by_role("main").get_by_label("Your nickname").fill("Cat")
    with solo.expect_websocket(lambda socket: "inbox" in socket.url):
        cat.button("Join the race").click()
    cat.page.close()

    call = solo.get_by_role("link", name="A round of your race")
    do(ada, race, "start")
    expect(call).to_be_visible()
    expect(call).to_be_hidden(timeout=20_000)
    assert look(ada, race)["status"] == "between"
    do(ada, race, "start")
    call.click()
    expect(solo.locator("#time-left")).to_be_visible()
    expect(solo.get_by_text("The time ran out.").first).to_be_visible(timeout=20_000)


def test_a_guest_who_has_left_the_room_is_offered_the_rematch(visitor, site):
    ada, cat = RemotePlayer(site.url), TablePage(visitor(UPRIGHT, base_url=site.url))
    code = invite(ada)["code"]
    cat.page.goto(f"/duels/{code}/")
    ada.get(f"duels/{code}/")
    cat.button("Accept and play").click()
    expect(cat.page.locator("#time-left")).to_be_visible()
    cat.page.goto("/")
    expect(cat.page.locator("#headline")).to_contain_text("You have a duel under way")
    ada.post(f"duels/{code}/resign/")
    expect(cat.page.locator("#headline")).to_be_hidden()

    cat.page.goto("/how-to-play/")
    ada.post(f"duels/{code}/rematch/")
    offer = cat.page.get_by_role("link", name="Your opponent would like a rematch.")
    expect(offer).to_be_visible()
    offer.click()
    cat.button("Accept rematch").click()
    expect(cat.page).not_to_have_url(f"/duels/{code}/")
    assert ada.get(f"duels/{code}/").body["next"] in cat.page.url
