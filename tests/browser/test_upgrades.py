"""What the board of release 0.2.0 kept in a browser that had lost its connection."""

import json

import pytest

from tests.support.duels import RIGGED
from tests.support.server import Server
from tests.support.table import TablePage
from tests.upgrades.support import Stored

pytestmark = pytest.mark.long

STORED = Stored("version-2")
BROWSER = json.loads((STORED.folder / "browser.json").read_text())


def kept(prefix):
    return [json.loads(text) for key, text in BROWSER["storage"].items() if key.startswith(prefix)]


@pytest.fixture
def server():
    """The site that the browser had played on, upgraded, at the moment that it was stored."""
    travelling = {"DJANGO_SETTINGS_MODULE": "tests.support.travelling", "DATABASE_URL": ""}
    site = Server(**RIGGED | travelling)
    STORED.unpack(site.folder)
    (site.folder / "now").write_text(STORED.told["at"])
    site.start()
    yield site
    site.__exit__()


def test_its_offline_games_open_and_are_saved_and_its_queued_moves_are_sent(visitor, server):
    storage = [{"name": key, "value": text} for key, text in BROWSER["storage"].items()]
    page = visitor(storage_state={"origins": [{"origin": server.url, "localStorage": storage}]})
    page.context.add_cookies(
        [
            {"name": key, "value": text, "url": server.url}
            for key, text in BROWSER["cookies"].items()
        ]
    )
    page.clock.set_system_time(STORED.told["at"])

    (queued,) = kept("spinneret.game.")
    table = TablePage(page).open(f"/games/{queued['confirmed']['id']}/")
    game = table.on_server()
    assert (game["seq"], game["undos"], game["piles"]["t1"][-3:-1]) == (4, 1, ["9H", "8S"])
    assert table.agrees_with_server()

    offline = kept("spinneret.offline.")
    assert {each["variant"] for each in offline} == {"klondike-1", "pyramid"}
    for each in offline:
        page.wait_for_function("(id) => localStorage[`spinneret.receipt.${id}`]", arg=each["id"])
        saved = table.api("GET", f"games/{each['id']}/")
        assert (saved["variant"], saved["seq"]) == (each["variant"], len(each["log"]))

    last = max(offline, key=lambda each: each["played_at"])
    page.goto("/offline/")
    assert table.saved().game_id == last["id"]
    assert table.agrees_with_server()
