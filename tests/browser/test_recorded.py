"""Two people who are never online together."""

import pytest
from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.duels import RIGGED, WIN, up_to_run
from tests.support.server import Server
from tests.support.table import SIDEWAYS, UPRIGHT, TablePage

from .contests import hurry, racing, sign_up

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def site():
    with Server(**RIGGED) as running:
        yield running


def check(table):
    assert serious_faults(table.page) == []


def stop(table, button):
    table.button(button).click()
    table.page.get_by_role("alertdialog").get_by_role("button", name=button).press("Enter")


def test_a_member_and_a_guest_who_signs_up_play_a_duel_and_its_rematch(visitor, site):
    ada = sign_up(TablePage(visitor(base_url=site.url)), "ada")
    friend = TablePage(visitor(UPRIGHT, base_url=site.url))
    ada.page.goto("/duels/")
    ada.button("Play my half now").click()
    expect(ada.page.locator("#recorded-note")).to_contain_text("You play first")
    check(racing(ada))
    hurry(ada, up_to_run(2))
    stop(ada, "Stop here")
    link = ada.page.get_by_label("The invitation’s link").input_value()
    check(ada)
    ada.page.goto("about:blank")

    friend.page.goto(link)
    check(friend)
    friend.button("Accept and play").tap()
    expect(friend.page.locator("#opponent-cleared")).to_have_text("0")
    expect(friend.page.locator("#opponent-note")).to_contain_text("recording")
    expect(racing(friend).page.locator("#opponent-cleared")).to_have_text("26", timeout=30_000)
    check(friend)
    hurry(friend, WIN[:-1])
    friend.play(WIN[-1])
    expect(friend.page.get_by_role("dialog", name="You won!")).to_be_visible()
    check(friend)
    friend.button("Rematch").tap()
    expect(friend.page.locator("#opponent-note")).to_contain_text("plays later")
    hurry(racing(friend), WIN[:-1])
    friend.play(WIN[-1])
    expect(friend.page.get_by_role("main")).to_contain_text("Next to play: ada.")
    sign_up(friend, "bob").page.goto("about:blank")

    ada.page.goto("/duels/")
    expect(ada.page.get_by_role("listitem").filter(has_text="Your turn")).to_contain_text("bob")
    expect(ada.page.get_by_role("row", name="bob 0 1 0")).to_be_visible()
    check(ada)
    ada.page.goto("/inbox/")
    expect(ada.page.get_by_role("main")).to_contain_text("You lost your")
    ada.button("Accept").click()
    lost = ada.page.get_by_role("dialog", name="You lost")
    expect(lost).to_contain_text("bob finished all eight runs first", timeout=30_000)
    expect(lost).to_contain_text("Between you: 0–2")
    ada.page.goto("about:blank")

    friend.page.goto("/inbox/")
    friend.page.get_by_role("link", name="You won your duel with ada.").last.tap()
    friend.page.get_by_role("link", name="Watch side by side").tap()
    expect(friend.page.locator("#their-name")).to_have_text("ada")
    expect(friend.page.locator("#their-board .card")).to_have_count(104)
    friend.press("End")
    expect(friend.page.locator("#board [data-in=done]")).to_have_count(104)
    expect(friend.page.locator("#their-board [data-in=done]")).to_have_count(26)
    check(friend)


def test_a_search_offers_to_make_a_recording_and_the_next_to_play_it(visitor, site):
    for device, offer in ({}, "Play my half now"), (SIDEWAYS, "Play the recording"):
        table = TablePage(visitor(device, base_url=site.url))
        table.page.goto("/duels/")
        table.button("Play online").click()
        expect(table.page.get_by_role("heading", name="Looking for an opponent")).to_be_visible()
        expect(table.button(offer)).to_be_visible(timeout=30_000)
        check(table)
        table.button(offer).click()
        stop(racing(table), "Resign" if device else "Stop here")
        ending = "You both stopped early" if device else "It waits for whoever comes next."
        expect(table.page.get_by_text(ending)).to_be_visible()
        table.page.goto("about:blank")
