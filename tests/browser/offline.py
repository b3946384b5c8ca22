"""Installing the site, and looking at what it has stored."""

from tests.support.api import codes
from tests.support.decks import stacked
from tests.support.table import TablePage

#: A game as the first release with offline play stored it. Every later release must open this.
STORED = {
    "id": "5d1c3b0e-8f42-4a77-b6d9-2e90c4a1f358",
    "account": None,
    "variant": "spider-2",
    "deck": codes(stacked(t0="8S", t1="9H")),
    "log": [{"type": "move", "from": "t0", "to": "t1", "count": 1, "milliseconds": 61_000}],
    "is_over": False,
    "hints": 0,
    "milliseconds": 61_000,
    "dealt_at": "2026-12-26T08:00:00.000Z",
    "played_at": "2026-12-26T08:01:01.000Z",
}


def installed(page, path="/"):
    table = TablePage(page).open(path)
    page.wait_for_selector("html[data-offline-ready]", state="attached")
    return table


def store(page, game=STORED, **changes):
    game = game | {"id": page.evaluate("crypto.randomUUID()")} | changes
    page.evaluate(
        "(game) => localStorage[`spinneret.offline.${game.id}`] = JSON.stringify(game)", game
    )
    return game["id"]


def uploaded(page):
    """Opens a page, as any visit would, and waits until it has sent what it can."""
    page.goto("/how-to-play/")
    page.evaluate("""async () => {
      const page = await (await fetch("/offline/")).text();
      await (await import(/[^"]+upload\\.\\w+\\.js/.exec(page)[0])).uploadGames();
    }""")


def history(page):
    """The ids of the offline games in the player's history."""
    page.goto("/history/")
    links = page.get_by_role("rowheader").filter(has_text="Offline").get_by_role("link")
    return sorted(link.get_attribute("href").split("/")[2] for link in links.all())
