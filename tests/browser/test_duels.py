"""Two real browsers, racing."""

import re

import pytest
from playwright.sync_api import expect

from games.engine import action_to_json
from tests.support.axe import serious_faults
from tests.support.duels import RIGGED, WIN, scaled_site, up_to_run
from tests.support.server import Server
from tests.support.table import SIDEWAYS, TablePage


@pytest.fixture(scope="module")
def site():
    with Server(**RIGGED, SPINNERET_DUEL_SECONDS="14") as running:
        yield running


def racing(table):
    """Wait until the countdown is over and the cards are dealt."""
    expect(table.pile("t0")).to_have_accessible_name(re.compile("of spades"))
    return table.saved().still()


def hurry(table, plays):
    """Make plays through the API, and then come back to the room by reloading it."""
    body = {"seq": table.on_server()["seq"], "actions": [action_to_json(play) for play in plays]}
    table.api("POST", f"games/{table.game_id}/actions/", body)
    table.page.reload()
    assert table.agrees_with_server()


def sign_up(table, name):
    table.page.goto("/accounts/signup/")
    fields = {"username": name, "email": f"{name}@example.com"}
    for field, text in (fields | dict.fromkeys(["password1", "password2"], "eight legs")).items():
        table.page.locator(f"#id_{field}").fill(text)
    table.press("Enter")
    table.saved()
    return table


def test_friends_on_different_servers_play_to_a_win_and_a_rematch(visitor):
    with scaled_site() as scaled:
        host, friend = (TablePage(visitor(base_url=server.url)) for server in scaled.servers)
        host.page.goto("/duels/")
        assert serious_faults(host.page) == []
        host.button("Play with a friend").click()
        link = host.page.get_by_label("The invitation’s link").input_value()
        expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
        assert serious_faults(host.page) == []

        friend.page.goto(link.removeprefix(scaled.servers[0].url))
        assert serious_faults(friend.page) == []
        friend.button("Accept and play").click()
        racing(host), racing(friend)
        assert host.shows("t0") == friend.shows("t0")
        expect(host.button("Undo")).to_have_count(0)
        expect(host.button("Two suits")).to_be_disabled()

        friend.button("Say").click()
        friend.button("Good luck!").click()
        expect(host.page.locator("#speech")).to_have_text("Guest: Good luck!")
        assert serious_faults(host.page) == []

        hurry(host, WIN[:-4])
        expect(friend.page.locator("#opponent-cleared")).to_have_text("91")
        for play in WIN[-4:]:
            host.play(play)
            host.saved()
        expect(host.page.get_by_role("dialog", name="You won!")).to_be_visible()
        lost = friend.page.get_by_role("dialog", name="You lost")
        expect(lost).to_contain_text("finished all eight runs first")
        expect(lost.get_by_role("link", name="replay")).to_have_count(2)
        assert serious_faults(friend.page) == []

        first = host.game_id
        friend.button("Rematch").click()
        host.button("Accept rematch").click()
        expect(host.board).not_to_have_attribute("data-game", first)
        expect(friend.page).to_have_url(re.compile(host.page.url.split("/duels/")[1]))
        assert racing(friend).on_server()["seq"] == 0


def test_strangers_are_paired_and_play_to_the_time_limit(visitor, site):
    ada = sign_up(TablePage(visitor(base_url=site.url)), "ada")
    bob = sign_up(TablePage(visitor(SIDEWAYS, base_url=site.url)), "bob")
    for table in (ada, bob):
        table.page.goto("/duels/")
        table.button("Play online").click()
    racing(bob).tap("stock")
    hurry(racing(ada), up_to_run(1))

    won = ada.page.get_by_role("dialog", name="You won!")
    expect(won).to_contain_text("Time ran out with you ahead, 13 cards to 0.", timeout=30_000)
    expect(won).to_contain_text("Your rating is now 1662 (+162).")
    expect(bob.page.get_by_role("dialog", name="You lost")).to_contain_text("Between you: 0–1")

    # A challenge from a profile reaches the other player on whatever page they are.
    bob.page.goto("/how-to-play/")
    ada.page.goto("/players/bob/")
    expect(ada.page.get_by_role("main")).to_contain_text("1338?")
    assert serious_faults(ada.page) == []
    ada.button("Challenge").click()
    expect(bob.page.get_by_role("region", name="Challenges")).to_contain_text("ada challenges you")
    bob.button("Decline").click()
    expect(ada.page.get_by_role("heading", name="Your challenge was declined")).to_be_visible()


def test_the_computer_is_offered_when_nobody_comes(visitor, site):
    table = TablePage(visitor(base_url=site.url))
    table.page.clock.install()
    table.page.goto("/duels/")
    table.button("Play online").click()
    expect(table.page.get_by_role("heading", name="Looking for an opponent")).to_be_visible()
    expect(table.button("Hard")).to_be_hidden()
    table.page.clock.fast_forward(15_000)
    assert serious_faults(table.page) == []
    table.button("Hard").click()
    expect(table.page.locator("#opponent-name")).to_have_text("Computer (hard)")

    table.button("Resign").click()
    table.page.get_by_role("alertdialog").get_by_role("button", name="Resign").click()
    expect(table.page.get_by_role("dialog", name="You lost")).to_contain_text("You resigned.")
