"""Playing with no connection, and what becomes of those games."""

import json

import pytest
from playwright.sync_api import expect

from games import engine
from tests.games.engine.wins import winning_game
from tests.support.api import codes
from tests.support.axe import serious_faults
from tests.support.table import TablePage

from .offline import STORED, history, installed, store, uploaded

pytestmark = [pytest.mark.long, pytest.mark.service_worker]


def on_device(page):
    stored = page.evaluate("({ ...localStorage })")
    return [
        json.loads(text) for key, text in stored.items() if key.startswith("spinneret.offline.")
    ]


def test_a_win_and_an_unfinished_game_each_join_the_history_once(visitor):
    table = installed(visitor(reduced_motion="reduce"))
    page, context = table.page, table.page.context
    page.get_by_role("button", name="Settings").click()
    page.get_by_text("Wine").click()
    deck, plays = winning_game("pyramid")
    won = store(page, variant="pyramid", deck=codes(deck), log=[])
    context.set_offline(True)

    table.open("/play/pyramid/")
    expect(page.get_by_role("heading", name="No connection")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-table", "wine")
    assert not serious_faults(page)
    table.button("Play offline").click()
    for play in plays:
        table.play(play)
    *_, end = engine.replay(engine.VARIANTS["pyramid"], deck, plays)
    expect(page.get_by_role("dialog", name="You won!")).to_contain_text("practice")
    expect(page.locator("#result-score")).to_have_text(str(end.score))

    table.press("Escape").button("New deal…").click()
    table.button("Spider Two Suits").click()
    expect(table.board).not_to_have_attribute("data-game", won)
    table.press("d", "h")
    expect(table.notice).to_be_visible()
    table.press("p")
    table.button("Carry on").click()
    table.press("d")
    unfinished, cards = table.saved().game_id, table.shows("t0")
    page.reload()
    assert (table.saved().game_id, table.shows("t0")) == (unfinished, cards)
    other = TablePage(context.new_page()).open()
    other.press("u")
    expect(page.locator("#moves")).to_have_text("1")
    expect(page.locator("#score")).to_have_text("499")

    # Both tabs see the connection return, and the first reply to each is lost.
    for tab in (page, other.page):
        tab.evaluate("""() => {
          const real = fetch;
          window.fetch = async (...request) => {
            const reply = await real(...request);
            if (!request[0].endsWith("/offline-games/")) return reply;
            window.fetch = real;
            throw new TypeError("lost");
          };
        }""")
    context.set_offline(False)
    page.bring_to_front()
    table.button("Back to the site").click()
    expect(page.locator(".offline")).to_have_count(0)
    uploaded(page)
    assert history(page) == sorted([won, unfinished])
    first, second = (table.api("GET", f"games/{each}/") for each in (won, unfinished))
    assert (first["status"], first["score"], first["ranked"]) == ("won", end.score, False)
    assert (second["seq"], second["undos"], second["piles"]["t0"]) == (3, 1, other.shows("t0"))

    # Played on at the server's table, it leaves the offline one.
    table.open(f"/games/{unfinished}/").press("u")
    expect(other.board).not_to_have_attribute("data-game", unfinished)


def test_every_game_deals_with_no_connection(visitor):
    table = installed(visitor(reduced_motion="reduce"))
    table.page.context.set_offline(True)
    table.open("/leaderboards/")
    expect(table.page.locator("#for-page")).to_be_visible()
    for variant in engine.VARIANTS.values():
        table.page.locator(f"[data-switch-to={variant.slug}]").dispatch_event("click")
        expect(table.page.locator("h1")).to_have_text(variant.name)
        assert len(table.cards()) == len(variant.cards)


def test_a_ranked_game_waits_and_offers_an_offline_deal(visitor):
    table = installed(visitor(reduced_motion="reduce"), "/play/spider-4/")
    page, ranked, before = table.page, table.game_id, table.shows("t0")
    page.context.set_offline(True)
    table.press("d")
    expect(page.locator("#connection")).to_contain_text("The next row will be dealt")
    assert table.shows("t0") == before
    page.get_by_role("link", name="Play offline meanwhile").click()
    expect(page.locator(".table-setting")).to_contain_text("Spider Four Suits Offline practice")
    table.saved().press("d")
    assert table.saved().game_id != ranked

    page.context.set_offline(False)
    expect(page.get_by_text("Your offline game is now saved")).to_be_visible()
    table.button("Back to the site").click()
    expect(table.board).to_have_attribute("data-game", ranked)
    game = table.on_server()
    assert (game["seq"], game["ranked"]) == (1, True)
    assert table.open("/play/spider-4/").game_id == ranked


def test_a_stored_game_opens_and_a_refused_or_forked_one_is_not_lost(visitor):
    table = installed(visitor())
    page = table.page
    game = store(page)
    page.context.set_offline(True)
    table.open()
    assert (table.game_id, table.shows("t1")[-2:]) == (game, ["9H", "8S"])
    expect(page.locator("#time")).to_contain_text("1:0")
    page.context.set_offline(False)
    expect(page.get_by_text("Your offline game is now saved")).to_be_visible()

    # Another device deals in it, while this one undoes.
    table.api("POST", f"games/{game}/actions/", {"seq": 1, "actions": [{"type": "deal"}]})
    table.press("u")
    table.saved()
    refused = store(page, log=[{"type": "undo", "milliseconds": 1}], is_over=True)
    uploaded(page)
    expect(page.get_by_text("could not be saved")).to_contain_text("nothing to undo")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it").click()
    assert json.loads(download.value.path().read_text())["id"] == refused
    table.button("Discard it").click()
    assert [each["id"] for each in on_device(page)] == [game]
    assert sorted(table.api("GET", f"games/{each}/")["undos"] for each in history(page)) == [0, 1]


def test_on_a_shared_device_each_game_goes_to_its_own_player(visitor):
    table = installed(visitor(reduced_motion="reduce"))
    page, context = table.page, table.page.context

    def play_offline():
        context.set_offline(True)
        table.open().press("d")
        game = table.saved().game_id
        page.goto("about:blank")
        context.set_offline(False)
        return game

    def enter(action, **fields):
        """By plain requests, so that no page has the chance to upload first."""
        context.request.get("/api/v1/me/")
        token = next(each["value"] for each in context.cookies() if each["name"] == "csrftoken")
        form = {"csrfmiddlewaretoken": token, **fields}
        assert (
            context.request.post(f"/accounts/{action}/", form=form, max_redirects=0).status == 302
        )

    password = "a long walk home"
    as_guest = play_offline()
    enter(
        "signup",
        username="OfflineAda",
        email="offline.ada@example.com",
        password1=password,
    )
    uploaded(page)
    assert history(page) == [as_guest]
    table.open("/play/pyramid/")
    assert play_offline() == as_guest

    # Her session lapses with a move unsent, and Bob takes the device.
    context.clear_cookies(name="sessionid")
    enter(
        "signup",
        username="OfflineBob",
        email="offline.bob@example.com",
        password1=password,
    )
    uploaded(page)
    expect(page.get_by_text("an account that is not signed in")).to_be_visible()
    bobs = play_offline()
    uploaded(page)
    assert history(page) == [bobs] != [as_guest]

    page.goto("/accounts/logout/")
    table.button("Sign out").click()
    table.saved()
    assert [each["id"] for each in on_device(page)] == [as_guest]
    enter("login", login="OfflineAda", password=password)
    uploaded(page)
    assert history(page) == [as_guest]
    assert table.api("GET", f"games/{as_guest}/")["seq"] == 2


def test_an_upload_that_is_cut_off_goes_on_from_the_next_page(visitor):
    table = installed(visitor())
    page = table.page
    log = [STORED["log"][0], {"type": "undo", "milliseconds": 61_000}] * 60
    game = store(page, log=[*log, {"type": "resign", "milliseconds": 61_000}], is_over=True)
    # The second part never leaves the first page.
    page.add_init_script("""if (location.pathname === "/privacy/") {
      const real = fetch;
      window.fetch = (address, options) => {
        if (!options?.body?.includes('"seq":100')) return real(address, options);
        document.documentElement.dataset.cut = "";
        return new Promise(() => {});
      };
    }""")
    page.goto("/privacy/")
    page.wait_for_selector("html[data-cut]", state="attached")
    assert table.api("GET", f"games/{game}/")["seq"] == 100
    uploaded(page)
    assert (history(page), on_device(page)) == ([game], [])
    assert table.api("GET", f"games/{game}/")["seq"] == 121
