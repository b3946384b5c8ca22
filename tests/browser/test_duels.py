"""Two real browsers, racing."""

import re
from datetime import UTC, datetime, timedelta
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.api import DEAL, move
from tests.support.axe import serious_faults
from tests.support.duels import RIGGED, WIN, scaled_site, sleep_until, up_to_run
from tests.support.fitting import SMALLEST
from tests.support.server import Server
from tests.support.table import SIDEWAYS, UPRIGHT, TablePage

from .contests import hurry, player_at, racing, sign_up

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def site():
    with Server(**RIGGED, SPINNERET_DUEL_SECONDS="14") as running:
        yield running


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
        expect(host.page.locator(".table-setting")).to_have_text("Spider One Suit Unrated")

        friend.button("Say").click()
        friend.button("Good luck!").click()
        expect(host.page.locator("#speech")).to_have_text("Guest: Good luck!")
        assert serious_faults(host.page) == []

        hurry(host, WIN[:-4])
        expect(friend.page.locator("#opponent-cleared")).to_have_text("91")
        expect(friend.page.locator("#opponent-turned")).to_have_text(re.compile(r"^4\d turned up"))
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
    expect(bob.page.locator("#headline")).to_contain_text("ada challenges you")
    bob.page.get_by_role("link", name="Inbox").click()
    bob.button("Decline").click()
    expect(ada.page.get_by_role("heading", name="Your challenge was declined")).to_be_visible()


_SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_a_guest_is_called_on_a_page_that_was_open_before_the_link_was_made(visitor, site):
    host, friend = (TablePage(visitor(base_url=site.url)) for _ in range(2))
    sockets = []
    host.page.on("websocket", lambda socket: sockets.append(socket))
    host.open()
    assert not [socket for socket in sockets if "/ws/games/" not in socket.url]

    tab = host.page.context.new_page()
    tab.goto("/duels/")
    with tab.expect_websocket(lambda socket: "/duels/" in socket.url) as opened:
        tab.get_by_role("button", name="Play with a friend").click()
    opened.value.wait_for_event("framereceived")
    with opened.value.expect_event("close"):
        tab.evaluate(_SET_HIDDEN, True)

    friend.page.goto(tab.url)
    friend.button("Accept and play").click()
    expect(friend.page.get_by_role("heading", name="Calling your opponent")).to_be_visible()
    expect(tab).to_have_title("Your duel is waiting for you")
    assert serious_faults(friend.page) == []
    host.page.get_by_role("link", name="is ready for your duel").click()
    racing(host), racing(friend)


def test_a_challenge_waits_for_the_duel_to_end_and_its_sender_can_be_blocked(visitor, site):
    cyd = sign_up(TablePage(visitor(UPRIGHT, base_url=site.url)), "cyd")
    dee = sign_up(TablePage(visitor(base_url=site.url)), "dee")
    duel = cyd.api("POST", "duels/", {"mode": "computer"})
    cyd.open(f"/duels/{duel['code']}/")
    challenge = dee.api("POST", "duels/", {"mode": "friend", "opponent": "cyd"})
    expect(cyd.page.get_by_text("Unrated")).to_be_visible()
    expect(cyd.page.locator(".bell .count")).to_have_text("1")
    expect(cyd.page.locator("#headline")).to_be_hidden()

    cyd.api("POST", f"duels/{duel['code']}/resign/")
    expect(cyd.page.get_by_role("dialog", name="You lost")).to_be_visible()
    cyd.press("Escape")
    expect(cyd.page.locator("#headline")).to_contain_text("dee challenges you")
    cyd.page.get_by_role("link", name="Inbox").click()
    expect(cyd.page.get_by_role("link", name="See profile")).to_be_visible()
    cyd.button("Block").click()
    expect(cyd.page.get_by_text("dee can no longer challenge")).to_be_attached()
    assert dee.api("GET", f"duels/{challenge['code']}/")["status"] == "cancelled"


def test_the_result_is_shown_though_its_summary_is_never_answered(visitor, site):
    table = TablePage(visitor(base_url=site.url)).open()
    duel = table.api("POST", "duels/", {"mode": "computer"})
    table.open(f"/duels/{duel['code']}/")
    table.page.route("**/summary/", lambda route: None, times=1)
    table.api("POST", f"duels/{duel['code']}/resign/")
    expect(table.page.locator("#summary .verdict")).to_be_visible(timeout=30_000)


def test_the_room_is_honest_about_the_clock_and_the_connection(visitor, server):
    table = TablePage(visitor(SIDEWAYS))
    page, banner = table.page, table.page.locator("#connection")
    page.clock.install()
    duel = table.api("POST", "duels/", {"mode": "computer", "strength": "easy"})
    table.open(f"/duels/{duel['code']}/")
    expect(page.locator("#countdown")).to_be_hidden()
    page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=5))
    page.clock.run_for(200)
    expect(page.locator("#time-left")).to_have_text(re.compile("^[78]:"))

    page.context.set_offline(True)
    expect(banner).to_contain_text("You are offline")
    felt = table.board.bounding_box()
    assert banner.bounding_box()["y"] >= felt["y"] + felt["height"]
    page.clock.fast_forward("08:00")
    expect(banner).to_contain_text("Time is up, so unsaved moves do not count")
    table.tap("stock")
    expect(table.notice).to_have_text("Time is up.")
    assert not table.cards_under(table.notice)
    page.context.set_offline(False)
    expect(banner).to_be_hidden()


@pytest.mark.parametrize("language", ["de", "ru"])
def test_the_offline_notice_moves_nothing_and_fits_the_smallest_phone(visitor, language):
    table = TablePage(visitor(SMALLEST, locale=language))
    page, banner = table.page, table.page.locator("#connection")
    duel = table.api("POST", "duels/", {"mode": "computer", "strength": "easy"})
    felt = table.open(f"/duels/{duel['code']}/").board.bounding_box()
    page.context.set_offline(True)
    expect(banner).to_be_visible()
    assert table.board.bounding_box() == felt
    assert banner.evaluate("notice => notice.scrollHeight <= notice.clientHeight")
    assert not table.cards_under(banner)
    page.locator("#menu-button").tap()
    expect(page.locator("#menu")).to_be_visible()


def pyramid_moves(piles):
    """Each King and each pair that totals 13, whether or not it is free."""
    tops = {name: cards[-1] for name, cards in piles.items() if cards and name != "done"}
    ranks = {name: "A23456789TJQK".index(card[0]) + 1 for name, card in tops.items()}
    pairs = combinations(ranks | {"done": 0}, 2)
    return [move(a, b) for a, b in pairs if ranks[a] + ranks.get(b, 0) == 13]


def test_a_player_who_is_stuck_is_told_so_clear_of_the_cards(visitor, site):
    table = TablePage(visitor(UPRIGHT, base_url=site.url))
    duel = table.api("POST", "duels/", {"mode": "computer", "variant": "pyramid", "seconds": 600})
    table.open(f"/duels/{duel['code']}/")
    sleep_until(duel["starts_at"])
    stuck, player, game = table.page.locator("#stuck"), player_at(table), table.on_server()
    expect(stuck).to_be_hidden()

    # Use up the stock, and then take what pairs there are.
    while (reply := player.act(game, DEAL)).status == 200:
        game = reply.body
    while reply := next(
        (r for each in pyramid_moves(game["piles"]) if (r := player.act(game, each)).status == 200),
        None,
    ):
        game = reply.body
    table.page.reload()
    expect(stuck).to_contain_text("No useful move is left")
    expect(stuck).to_be_visible()
    felt = table.board.bounding_box()
    assert stuck.bounding_box()["y"] >= felt["y"] + felt["height"]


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
    expect(table.page.locator("#opponent-name")).to_have_text("Ariadne (computer)")

    table.button("Resign").click()
    table.page.get_by_role("alertdialog").get_by_role("button", name="Resign").click()
    expect(table.page.get_by_role("dialog", name="You lost")).to_contain_text("You resigned.")
