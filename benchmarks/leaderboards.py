"""Boards, profiles and the rebuild, with 1,000,000 games and with a tenth of that.

    python -m benchmarks.leaderboards [--games N]

Each size has a real server of its own. Requests go to the two in turn, so that whatever else the
machine is doing slows both alike. Set `DATABASE_URL` to measure PostgreSQL.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from statistics import median
from typing import Any, NamedTuple

import django
import httpx

from tests.support.server import Server

GAMES_A_PLAYER = 10
REQUESTS = 100
MOST_SLOWDOWN = 2
#: Of the rebuild's time for each game: finding a row in a larger index takes a little longer.
MOST_GROWTH = 1.5
MOST_MEGABYTES = 300


class Rebuild(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    #: How long each move took while it ran, in milliseconds.
    moves: list[float]


class Mover:
    """A guest who deals and undoes for as long as they are asked to."""

    def __init__(self, server: Server) -> None:
        from tests.support.api import RemotePlayer

        self.player = RemotePlayer(server.url)
        self.game = self.player.deal()

    def move(self) -> float:
        time.sleep(0.1)
        action = {"type": "undo" if self.game["seq"] % 2 else "deal"}
        began = time.perf_counter()
        self.game = self.player.play(self.game, action)
        return 1000 * (time.perf_counter() - began)


def rebuild(server: Server) -> Rebuild:
    mover, moves, began = Mover(server), [], time.perf_counter()
    command = [*server.command, "rebuild_rankings", "--verbosity", "0"]
    child = subprocess.Popen(command, env=server.environment)
    while not (ended := os.wait4(child.pid, os.WNOHANG))[0]:
        moves.append(mover.move())
    _, status, usage = ended
    if status:
        raise SystemExit("The rebuild failed.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Rebuild(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, megabytes, moves)


def print_pages() -> None:
    """Run inside a filled site: choose the pages and their viewers, and count the queries."""
    from django.db import connection
    from django.db.models import F
    from django.db.models.functions import Abs
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from accounts.models import User
    from games import days
    from leaderboards.boards import ORDER, Leaderboard, Period
    from leaderboards.models import Entry, Record, Tally
    from leaderboards.services import follows, ranking

    board = Leaderboard("spider-1", Period.ALL_TIME, days.today()).key
    entries = Entry.objects.filter(board=board).order_by(*ORDER)
    rank = User.objects.filter(is_guest=False).count() // 2
    halfway = entries[rank - 1].player
    commonest = Tally.objects.filter(board=board).latest("players").score
    last_of_tie = entries.filter(score=commonest).reverse()[0].player
    records = Record.objects.filter(variant="spider-1")
    regular = records.order_by(Abs(F("played") - 70), "player")[0].player
    for entry in entries[:100]:
        follows.follow(follower=halfway, followed=entry.player)

    page = "/leaderboards/spider-1/"
    pages = {
        "Leaderboard, own rank halfway down": (halfway, page),
        "The same from the API": (halfway, f"/api/v1{page}"),
        "Leaderboard, last in its largest tie": (last_of_tie, page),
        "Leaderboard, a page halfway down": (halfway, f"{page}?page={ranking.page_with(rank)}"),
        "Leaderboard of 100 followed players": (halfway, f"{page}?following=1"),
        "Profile with about 70 games": (halfway, f"/players/{regular.username}/?game=spider-1"),
    }
    found = {}
    for name, (viewer, path) in pages.items():
        client = Client()
        client.force_login(viewer)
        with CaptureQueriesContext(connection) as queries:
            client.get(path)
        cookie = f"sessionid={client.cookies['sessionid'].value}"
        found[name] = {"path": path, "cookie": cookie, "queries": len(queries)}
    print(json.dumps(found))


def compare_pages(servers: list[Server]) -> bool:
    script = "from benchmarks.leaderboards import print_pages; print_pages()"
    pages = [json.loads(server.manage("shell", "-v0", "-c", script)) for server in servers]
    met = True
    with httpx.Client() as client:

        def fetch(server: Server, page: Any) -> float:
            reply = client.get(server.url + page["path"], headers={"Cookie": page["cookie"]})
            return 1000 * reply.raise_for_status().elapsed.total_seconds()

        for name in pages[0]:
            both = [each[name] for each in pages]
            rounds = [list(map(fetch, servers, both)) for _ in range(REQUESTS)]
            small, large = map(median, zip(*rounds, strict=True))
            met &= report(f"{name}, ms", small, large, large <= MOST_SLOWDOWN * small)
            few, many = (page["queries"] for page in both)
            met &= report("  queries", few, many, few == many)
    return met


def compare_rebuilds(name: str, servers: list[Server]) -> bool:
    small, large = map(rebuild, servers)
    linear = large.cpu_seconds <= 10 * MOST_GROWTH * small.cpu_seconds
    lean = large.megabytes < MOST_MEGABYTES
    report(f"{name}, s", small.seconds, large.seconds)
    report("  processor time, s", small.cpu_seconds, large.cpu_seconds, linear)
    report("  peak memory, MB", small.megabytes, large.megabytes, lean)
    report("  median move meanwhile, ms", median(small.moves), median(large.moves))
    report("  slowest move meanwhile, ms", max(small.moves), max(large.moves))
    return linear and lean


def report(name: str, small: float, large: float, met: bool | None = None) -> bool:
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"{name:38}{small:11,.1f}{large:11,.1f}{large / small:7.2f}×  {verdict}", flush=True)
    return bool(met)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure boards, profiles and the rebuild.")
    parser.add_argument("--games", type=int, default=1_000_000, help="at least 100,000")
    games = parser.parse_args().games
    if games < 100_000:
        parser.error("With so few games, starting a process would be most of what is measured.")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()

    sizes = [games // 10, games]
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(SPINNERET_THROTTLE="off")) for _ in sizes]
        for server, size in zip(servers, sizes, strict=True):
            counts = [f"--games={size}", f"--players={size // GAMES_A_PLAYER}"]
            server.manage("make_up_history", *counts, "--no-rankings")
        print(f"{'Games':38}{sizes[0]:11,}{sizes[1]:11,}")
        quiet = [[mover.move() for _ in range(30)] for mover in map(Mover, servers)]
        report("Median move with no rebuild, ms", median(quiet[0]), median(quiet[1]))
        met = [
            compare_rebuilds("Rebuild from nothing", servers),
            compare_rebuilds("Rebuild with nothing wrong", servers),
            compare_pages(servers),
        ]
    raise SystemExit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
