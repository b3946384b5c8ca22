"""Steps that duels, races and the inbox share."""

import re
import time
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.support.api import RemotePlayer


def by_script(table, site):
    """The same player, on another device."""
    cookies = {each["name"]: each["value"] for each in table.page.context.cookies()}
    return RemotePlayer(site.url, {"sessionid": cookies["sessionid"]})


def racing(table):
    """Wait until the countdown is over and the cards are dealt."""
    expect(table.pile("t0")).to_have_accessible_name(re.compile("of spades"))
    return table.saved().still()


def sign_up(table, name):
    table.page.goto("/accounts/signup/")
    fields = {"username": name, "email": f"{name}@example.com"}
    for field, text in (fields | {"password1": "eight legs"}).items():
        table.page.locator(f"#id_{field}").fill(text)
    table.press("Enter")
    table.saved()
    return table


def player_at(table):
    cookies = {each["name"]: each["value"] for each in table.page.context.cookies()}
    return RemotePlayer(urljoin(table.page.url, "/"), {"sessionid": cookies["sessionid"]})


def hurry(table, plays):
    """Make plays through the API, and then come back to the room by reloading it."""
    player_at(table).play(table.on_server(), *plays)
    table.page.reload()
    assert table.agrees_with_server()


def travel_to(server, moment):
    (server.folder / "now").write_text(f"{moment}+00:00")
    while not (server.folder / f"{server.process.pid} at {moment}+00:00").exists():
        time.sleep(0.05)
