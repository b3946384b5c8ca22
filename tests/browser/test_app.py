"""The site as an app on a phone."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.support.axe import serious_faults
from tests.support.fitting import SMALLEST
from tests.support.relay import Relay
from tests.support.server import Server
from tests.support.table import SIDEWAYS, UPRIGHT, TablePage

pytestmark = [pytest.mark.long, pytest.mark.service_worker]

_CACHED = """async () => {
  const found = {};
  for (const name of await caches.keys()) {
    const requests = await (await caches.open(name)).keys();
    found[name] = requests.map((request) => new URL(request.url).pathname);
  }
  return found;
}"""
_CONTROLLED = """() => navigator.serviceWorker.controller ? true :
  new Promise((done) => navigator.serviceWorker.oncontrollerchange = () => done(true))"""
_HELD_BACK = """{
  const { serviceWorker } = navigator, register = serviceWorker.register.bind(serviceWorker);
  serviceWorker.register = async (address) => {
    window.askedWhen = document.querySelector("#board .card") ? "playable" : "too soon";
    window.letInstall = () => register(address);
  };
}"""
_UPDATED = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (!registration.waiting) await new Promise((later) => setTimeout(later, 50));
}"""


def installed(page):
    table = TablePage(page).open()
    page.evaluate(_CONTROLLED)
    return table


def release(server):
    """Swap the collected logo for another, as a release would: the old name is gone."""
    folder = server.folder / "static"
    manifest = json.loads((folder / "staticfiles.json").read_text())
    old, new = manifest["paths"]["img/logo.svg"], "img/logo.0123456789ab.svg"
    shutil.copy(folder / old, folder / new)
    for copy in folder.glob(f"{old}*"):
        copy.unlink()
    manifest["paths"]["img/logo.svg"] = new
    (folder / "staticfiles.json").write_text(json.dumps(manifest))
    return f"/static/{old}", f"/static/{new}"


# Russian has the largest catalogue.
@pytest.mark.parametrize("locale", ["en", "ru"])
def test_a_first_visit_can_be_played_within_150_kb_and_then_installs(visitor, server, locale):
    with Relay(server.port) as relay:
        page = visitor(UPRIGHT, base_url=relay.url, locale=locale)
        # The worker is held back until the table's own bytes have been counted.
        page.add_init_script(_HELD_BACK)
        TablePage(page).open().still()
        page.wait_for_load_state("networkidle")
        assert page.evaluate("askedWhen") == "playable"
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        # Every test's browser is a private window.
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        before_play = sum(relay.sent)
        page.evaluate("letInstall()")
        page.evaluate(_CONTROLLED)
        print(f"Before play: {before_play} bytes. With offline play: {sum(relay.sent)}.")
        assert 30_000 < before_play <= 150_000
        assert sum(relay.sent) <= 250_000


def test_nothing_about_the_player_is_cached(visitor):
    table = installed(visitor())
    table.open("/games/" + table.game_id + "/").press("d")
    table.saved().page.goto("/history/")
    [paths] = table.page.evaluate(_CACHED).values()
    assert [path for path in paths if not path.startswith("/static/")] == ["/offline/"]
    assert any("/board/table." in path for path in paths)


def test_through_an_outage_and_a_new_release(visitor):
    with Server() as server:
        playing = installed(visitor(base_url=server.url, reduced_motion="reduce"))
        context, page = playing.page.context, playing.page
        [old_cache] = page.evaluate(_CACHED)
        playing.press("d")
        playing.saved()
        look = page.locator("[name=table][value=night]").get_attribute("data-file")
        page.evaluate("async (look) => void (await fetch(look))", look)

        server.kill()
        opened = TablePage(context.new_page())
        opened.page.goto("/play/pyramid/")
        expect(opened.page.get_by_role("heading", name="No connection")).to_be_visible()
        assert not serious_faults(opened.page)
        old_logo, new_logo = release(server)
        server.start()
        expect(opened.page.locator(".brand img")).to_have_attribute("src", new_logo)
        assert opened.on_server()["variant"] == "pyramid"

        page.evaluate(_UPDATED)
        page.bring_to_front()
        playing.press("d")
        game = playing.on_server()
        assert game["seq"] == 2
        assert context.request.get(old_logo).status == 404
        assert page.evaluate("async (path) => (await fetch(path)).ok", old_logo)

        (worker,) = context.service_workers[-1:]
        opened.page.close()
        page.close()
        worker.evaluate(
            """async (old) => {
              while (await caches.has(old)) await new Promise((later) => setTimeout(later, 50));
            }""",
            old_cache,
        )
        again = TablePage(context.new_page()).open()
        [paths] = again.page.evaluate(_CACHED).values()
        assert (new_logo in paths, old_logo in paths) == (True, False)
        assert look in paths
        assert again.on_server()["piles"] == game["piles"]


def test_with_no_network_it_says_so_and_resumes(visitor):
    table = installed(visitor(SIDEWAYS))
    game = table.game_id
    table.page.context.set_offline(True)
    table.page.reload()
    expect(table.page.get_by_role("heading", name="No connection")).to_be_visible()
    table.page.context.set_offline(False)
    expect(table.board).to_have_attribute("data-game", game)


def test_turning_the_phone_is_suggested_once(visitor):
    table = TablePage(visitor(SIDEWAYS))
    suggestion = table.page.get_by_text("Turn your phone sideways")
    table.open()
    assert suggestion.count() == 0
    table.page.set_viewport_size(SMALLEST["viewport"])
    table.page.reload()
    expect(suggestion).to_be_visible()
    assert not table.cards_under(suggestion)
    table.open()
    assert suggestion.count() == 0


@pytest.mark.parametrize(
    ("device", "insets"),
    [(UPRIGHT, {"top": 47, "bottom": 34}), (SIDEWAYS, {"left": 47, "right": 47, "bottom": 21})],
)
def test_the_table_keeps_clear_of_the_notch_and_holds_still(visitor, device, insets):
    page = visitor(device)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    table = TablePage(page).open().still()
    width, height = device["viewport"].values()
    for part in page.locator("#board, .tally, :is(.masthead, .tools) :is(a, button):visible").all():
        box = part.bounding_box()
        assert insets.get("left", 0) <= box["x"] <= width - insets.get("right", 0) - box["width"]
        assert insets.get("top", 0) <= box["y"] <= height - insets["bottom"] - box["height"] + 0.5

    for place in ("#board", "#score"):
        box = page.locator(place).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.8
        pinch = [[(x - gap, y), (x + gap, y)] for gap in (8, 30, 60, 90)]
        pull = [[(x, min(y + drop, height - 1))] for drop in (0, 30, 80, 160)]
        for gesture in (pinch, pull):
            for phase, fingers in zip(
                ["Start", "Move", "Move", "Move", "End"], [*gesture, []], strict=True
            ):
                points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(fingers)]
                devtools.send(
                    "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points}
                )
    page.locator("#score").dblclick()
    state = """[visualViewport.scale, scrollY, String(getSelection()),
      getComputedStyle(document.documentElement).overscrollBehaviorY]"""
    assert page.evaluate(state) == [1, 0, "", "none"]
    assert table.agrees_with_server()
