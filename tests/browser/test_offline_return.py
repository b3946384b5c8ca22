"""Getting to the offline table over a bad network, and back from it with nothing lost."""

import pytest
from playwright.sync_api import expect

from tests.support.gateway import HANG, Gateway
from tests.support.table import TablePage

from .offline import history, installed, store, uploaded

pytestmark = [pytest.mark.long, pytest.mark.service_worker]

SAVING = "Saving the moves that you made offline"


@pytest.fixture
def gateway(server):
    with Gateway(server.port) as running:
        yield running


@pytest.fixture
def table(visitor, gateway):
    return installed(visitor(base_url=gateway.url, reduced_motion="reduce"))


def uploads_fail(path):
    return 503 if "offline-games" in path else None


def uploaded_and_reopened(table):
    """An unfinished game that the server has, at the offline table."""
    game = store(table.page)
    uploaded(table.page)
    assert table.open("/offline/?game=spider-2").game_id == game
    expect(table.button("Finish this game")).to_be_visible()
    return game


def test_the_site_s_table_takes_no_move_until_it_has_the_offline_ones(table, gateway):
    game = uploaded_and_reopened(table)
    gateway.fault = uploads_fail
    table.press("d")
    cards = table.saved().shows("t0")

    table.page.goto("/play/spider-2/")
    expect(table.page.locator("#connection")).to_contain_text(SAVING)
    expect(table.page.get_by_text("only on this device")).to_be_visible()
    expect(table.page.get_by_role("link", name="Play offline meanwhile")).to_be_visible()
    assert table.cards() == []
    gateway.mend()
    assert (table.saved().game_id, table.shows("t0")) == (game, cards)
    table.press("d")
    assert table.on_server()["seq"] == 3
    assert history(table.page) == [game]


def test_a_game_that_ended_offline_gives_way_to_the_one_dealt_after_it(table, gateway):
    first = uploaded_and_reopened(table)
    gateway.fault = uploads_fail
    table.button("New deal…").click()
    table.button("New deal").click()
    table.page.locator("dialog[open]").get_by_role("button", name="New deal").click()
    expect(table.board).not_to_have_attribute("data-game", first)
    table.press("d")
    second = table.saved().game_id
    table.page.goto("about:blank")
    gateway.mend()
    assert table.open("/play/spider-2/").game_id == second
    assert history(table.page) == sorted([first, second])


def test_a_table_that_was_left_open_follows_the_offline_one(table, gateway):
    game = uploaded_and_reopened(table)
    left_open = TablePage(table.page.context.new_page()).open(f"/games/{game}/")
    gateway.fault = uploads_fail
    table.press("d")
    expect(left_open.page.locator("#connection")).to_contain_text(SAVING)
    left_open.press("u")
    expect(left_open.notice).to_contain_text(SAVING)
    gateway.mend()
    expect(left_open.page.locator("#connection")).to_be_hidden()
    assert left_open.shows("t0") == table.shows("t0")
    left_open.press("d")
    assert left_open.on_server()["seq"] == 3
    assert history(left_open.page) == [game]


def test_any_network_that_fails_gives_the_offline_table(table, gateway):
    for fault in (500, 502, 503, 504, 521, 530, HANG):
        gateway.fault = lambda path, fault=fault: fault
        table.page.goto("/history/")
        expect(table.page.get_by_role("heading", name="No connection")).to_be_visible()
    gateway.mend()
    expect(table.page.get_by_role("heading", name="Past games")).to_be_visible()


def test_a_page_that_is_slow_or_refused_while_the_server_answers_is_not_replaced(table, gateway):
    gateway.fault = {"/history/": 503}.get
    assert table.page.goto("/history/").status == 503

    probes = []

    def slow(path):
        probes.extend([path] if path == "/healthz" else [])
        if len(probes) == 3:
            gateway.mend()
        return HANG if path == "/privacy/" else None

    gateway.fault = slow
    table.page.goto("/privacy/")
    expect(table.page.locator(".offline")).to_have_count(0)


def test_the_offline_table_follows_a_change_of_language(table, gateway):
    page = table.page
    for language in ("de", "fr", "de"):
        table.api("PATCH", "me/", {"language": language})
        table.open()
        page.evaluate(
            """async (language) => {
              const table = async () => (await caches.match("/offline/")).text();
              const patience = AbortSignal.timeout(60_000);
              while (!(await table()).includes(`<html lang="${language}"`)) {
                patience.throwIfAborted();
                await new Promise((later) => setTimeout(later, 50));
              }
            }""",
            language,
        )
        gateway.fault = lambda path: None if path == "/robots.txt" else 502
        table.open()
        expect(page.locator("html:has(.offline)")).to_have_attribute("lang", language)
        # Still on the site, so that the new worker waits. Playwright can lose a page that is opened
        # just as one worker gives way to the next.
        page.goto("/robots.txt")
        gateway.mend()


def test_a_setting_changed_offline_is_kept_and_then_saved(table, gateway):
    page = table.page
    gateway.fault = lambda path: 502
    table.open()
    page.get_by_role("button", name="Settings").click()
    with page.expect_response("**/me/"):
        page.get_by_text("Wine").click()
    with page.expect_response("**/me/"):
        expect(page.locator("#preferences-fault")).to_be_empty()
    expect(page.locator("#preferences-fault")).to_be_empty()
    expect(table.open().page.locator("html")).to_have_attribute("data-table", "wine")

    page.goto("about:blank")
    gateway.mend()
    with page.expect_response(lambda reply: reply.request.method == "PATCH" and reply.ok):
        page.goto("/privacy/")
    expect(page.locator("html")).to_have_attribute("data-table", "wine")
    assert table.api("GET", "me/")["preferences"]["table"] == "wine"


@pytest.mark.parametrize("is_granted", ["true", "false"])
def test_the_browser_is_asked_to_keep_a_game_that_the_server_lacks(table, gateway, is_granted):
    page = table.page
    page.add_init_script(
        f"navigator.storage.persist = async () => (window.asked = true, {is_granted})"
    )
    gateway.fault = lambda path: 502
    table.open()
    assert page.evaluate("window.asked") is None
    table.press("d")
    told = page.locator("#offline-unsent")
    expect(told).to_contain_text("Your offline game is only on this device")
    assert page.evaluate("window.asked")
    assert ("within a week" in told.inner_text()) == (is_granted == "false")
    gateway.mend()
    expect(page.get_by_text("Your offline game is now saved")).to_be_visible()
    expect(told).to_have_count(0)
