"""Opening what an earlier release stored."""

import gzip
import json
import shutil
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import time_machine
from django.core.management import call_command

from tests.support.api import Player
from tests.support.sites import site_at


class Stored:
    """A data folder, a backup of it, and what that release's API told each player."""

    def __init__(self, name):
        self.folder = Path(__file__).with_name(name)
        self.told = json.loads((self.folder / "replies.json").read_text())

    def unpack(self, folder):
        shutil.copy(self.folder / "secret-key", folder)
        database = gzip.decompress((self.folder / "spinneret.sqlite3.gz").read_bytes())
        (folder / "spinneret.sqlite3").write_bytes(database)

    def upgrade(self, source, folder):
        if source == "data folder":
            self.unpack(folder)
            command = ["migrate"]
        else:
            shutil.copy(self.folder / "secret-key", folder)
            command = ["restore", str(self.folder / "backup.gz")]
        with self.opened(folder):
            call_command(*command, verbosity=0)

    @contextmanager
    def opened(self, folder):
        """The site at the moment that it was stored."""
        with (
            time_machine.travel(datetime.fromisoformat(self.told["at"]), tick=False),
            site_at(folder),
        ):
            yield

    def players(self):
        """With the sessions that they had."""
        players = {name: Player() for name in self.told["players"]}
        for name, player in players.items():
            player.client.cookies["sessionid"] = self.told["players"][name]["session"]
        return players

    def replies(self, name):
        return self.told["players"][name]["replies"]

    def check_replies(self, players):
        for name, player in players.items():
            for path, then in self.replies(name).items():
                if path.endswith("/form/"):
                    # The expert's win rate comes with a release, and is nothing that was stored.
                    then = {key: value for key, value in then.items() if key != "expert"}
                assert without_additions(player.get(path).body, then) == then, (name, path)

    def find(self, name, route, **wanted):
        """What a player was told by a route, of the thing that has these fields."""
        replies = (body for path, body in self.replies(name).items() if path.startswith(route))
        return next(body for body in replies if wanted.items() <= body.items())

    def under_way(self, name, kind, variant):
        return self.find(name, "games/", kind=kind, variant=variant, status="playing")


def without_additions(now, then):
    """A reply, less the fields that later releases have added. Who is online is not stored."""
    if isinstance(then, dict) and isinstance(now, dict):
        kept = {key: without_additions(now[key], then[key]) for key in then.keys() & now.keys()}
        return kept | {key: then[key] for key in then.keys() & {"away", "connected"}}
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now
