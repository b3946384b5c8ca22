"""The world of `world.py` on a real server, and every page of it that the table of routes names."""

import json
from collections.abc import Iterator
from pathlib import Path

import httpx
from django.test.utils import override_settings, setup_test_environment

from tests.support.server import NO_TLS, Server

from .table import ROWS
from .world import World

#: A page is opened as the first of these who is shown it.
_READERS = ("owner", "visitor", "guest", "staff")
#: Django's own pages, what is not a page, and the same pages again in another language.
_OTHERS = ("/admin/", "/api/v1/", "/ru/")


class ServedWorld(Server):
    def __init__(self):
        super().__init__(
            DJANGO_SETTINGS_MODULE="tests.support.travelling",
            SPINNERET_THROTTLE="off",
            DATABASE_URL="",
        )

    def start(self):
        (self.folder / "now").write_text("2030-01-01 12:00+00:00")
        self.manage("shell", "-c", f"import {__name__} as it; it.furnish({str(self.folder)!r})")
        self.things, self.cookies = json.loads((self.folder / "world.json").read_text())
        (self.folder / "now").write_text("2030-01-01 12:01+00:00")
        super().start()

    def pages(self) -> Iterator[tuple[str, str]]:
        """Each page's reader and address."""
        with httpx.Client(base_url=self.url, verify=NO_TLS, timeout=60) as client:
            for row in ROWS:
                reader = next((each for each in _READERS if row.answers[each] == "200"), None)
                if row.method == "GET" and reader and not row.path.startswith(_OTHERS):
                    path, client.cookies = row.path.format_map(self.things), self.cookies[reader]
                    if client.get(path).text.lstrip().startswith("<!DOCTYPE html>"):
                        yield reader, path

    def become(self, reader, context):
        context.clear_cookies()
        own = self.cookies[reader].items()
        context.add_cookies(
            [{"name": name, "value": value, "url": self.url} for name, value in own]
        )


def furnish(folder):
    """Run in the server's own settings, before it starts."""
    setup_test_environment()
    # Its questions are only stored. The server runs no solver to answer them.
    with override_settings(SOLVER=True):
        world = World()
    cookies = {
        reader: {name: each.value for name, each in world.cookies_of(reader).items() if each.value}
        for reader in _READERS
    }
    Path(folder, "world.json").write_text(json.dumps([world.things, cookies], default=str))
