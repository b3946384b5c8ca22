"""What the first release stored still opens, whole.

Release 0bd1ace wrote `version-1/`, which is never to be written again: a data folder, a backup of
it, and what its API told each player. Solo games, a daily deal and duels were under way.
"""

import gzip
import json
import shutil
from datetime import datetime
from pathlib import Path

import pytest
import time_machine
from django.core.management import call_command

from accounts.models import User
from duels.services import ratings
from games.models import Game
from games.services import daily, streaks
from leaderboards.services.rebuild import rebuild
from tests.support.api import DEAL, UNDO, Player
from tests.support.duels import WIN
from tests.support.sites import site_at

pytestmark = pytest.mark.plain

STORED = Path(__file__).with_name("version-1")
TOLD = json.loads((STORED / "replies.json").read_text())


@pytest.fixture(params=["data folder", "backup"])
def players(request, tmp_path, django_db_blocker):
    """The upgraded site, at the moment that it was stored, with its players' sessions."""
    shutil.copy(STORED / "secret-key", tmp_path)
    command = ["restore", str(STORED / "backup.gz")]
    if request.param == "data folder":
        database = gzip.decompress((STORED / "spinneret.sqlite3.gz").read_bytes())
        (tmp_path / "spinneret.sqlite3").write_bytes(database)
        command = ["migrate"]
    with (
        django_db_blocker.unblock(),
        time_machine.travel(datetime.fromisoformat(TOLD["at"]), tick=False),
        site_at(tmp_path),
    ):
        call_command(*command, verbosity=0)
        found = {name: Player() for name in TOLD["players"]}
        for name, player in found.items():
            player.client.cookies["sessionid"] = TOLD["players"][name]["session"]
        yield found


def without_additions(now, then):
    """A reply, less the fields that later releases have added. Who is online is not stored."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {
            key: then[key] if key == "connected" else without_additions(now[key], then[key])
            for key in then.keys() & now.keys()
        }
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def check_replies(players):
    for name, player in players.items():
        for path, then in TOLD["players"][name]["replies"].items():
            assert without_additions(player.get(path).body, then) == then, (name, path)


def under_way(name, kind, variant):
    replies = TOLD["players"][name]["replies"].values()
    wanted = {"kind": kind, "variant": variant, "status": "playing"}
    return next(reply for reply in replies if wanted.items() <= reply.items())


def test_everything_reads_as_it_did_and_every_game_goes_on(players):
    check_replies(players)
    daily.close_overdue()
    rebuild()
    ratings.rebuild()
    check_replies(players)
    assert streaks.streak(User.objects.get(username="Ada")) == 2
    assert not Game.objects.results().filter(player__username="Bob").exists()

    ada, bob, guest = players.values()
    assert ada.play(under_way("Ada", "solo", "klondike-3"), UNDO)["piles"]["waste"] == []
    assert guest.play(under_way("guest", "solo", "pyramid"), DEAL)["seq"] == 2
    of_the_day = bob.play(under_way("Bob", "daily", "spider-1"), *WIN[20:])
    assert (of_the_day["status"], of_the_day["ranked"]) == ("won", True)

    race = ada.play(under_way("Ada", "race", "spider-1"), *WIN[17:])
    duel = Game.objects.get(pk=race["id"]).address.removeprefix("/")
    assert [player.get(duel).body["result"] for player in (ada, bob)] == ["won", "lost"]
