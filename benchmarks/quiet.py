"""What a fresh install costs until it has settled, and what it then holds while nobody plays.

    python -m benchmarks.quiet

Numba compiles from nothing. One player then asks the coach, and asks for a hint and a replay.
"""

import tempfile
import time
from collections.abc import Callable
from typing import Any

import psutil

from tests.support.api import DEAL, RESIGN, RemotePlayer
from tests.support.server import Server

from .report import Report

#: The site has settled once it has had no child process for this many seconds.
CALM = 12
PATIENCE = 900


def settle(server: psutil.Process) -> None:
    began = busy_at = time.monotonic()
    while (now := time.monotonic()) < busy_at + CALM:
        if now > began + PATIENCE:
            raise SystemExit("The site has not settled.")
        if server.children():
            busy_at = now
        time.sleep(0.2)


def processor_seconds(server: psutil.Process) -> float:
    """With those of its children that have ended."""
    return float(sum(server.cpu_times()[:4]))


def megabytes(server: psutil.Process) -> float:
    family = [server, *server.children(recursive=True)]
    return sum(int(each.memory_info().rss) for each in family) / 1e6


def seconds_until(is_done: Callable[[], Any]) -> float:
    began = time.monotonic()
    while not is_done():
        if time.monotonic() > began + PATIENCE:
            raise SystemExit("The site has not answered.")
        time.sleep(0.05)
    return time.monotonic() - began


def visit(report: Report, player: RemotePlayer) -> None:
    game = player.play(player.deal(), DEAL)
    path = f"games/{game['id']}"
    hinted = seconds_until(lambda: player.post(f"{path}/hint/").status == 200)
    report.figure("a hint on the idle site", hinted, "s")
    question = player.post(f"{path}/coach/").body["id"]
    answered = seconds_until(lambda: player.get(f"questions/{question}/").body.get("answer"))
    report.target("the coach's answer on the idle site", answered, "s", at_most=5)
    player.play(game, RESIGN)
    replayed = seconds_until(lambda: player.get(f"{path}/replay/").status == 200)
    report.figure("a replay on the idle site", replayed, "s")


def main() -> None:
    report = Report("A quiet site, embedded")
    with tempfile.TemporaryDirectory() as folder:
        # Started by hand, since `with` would bring a database and static files that are ready.
        site = Server(SPINNERET_SOLVER="on", DATABASE_URL="", NUMBA_CACHE_DIR=folder)
        site.start()
        try:
            server = psutil.Process(site.process.pid)
            settle(server)
            report.target("processor time to settle", processor_seconds(server), "s", at_most=120)
            report.target("memory once settled", megabytes(server), "MB", at_most=220)
            visit(report, RemotePlayer(site.url))
            settle(server)
            report.target("memory after a visit", megabytes(server), "MB", at_most=220)
        finally:
            site.kill()
    report.close()


if __name__ == "__main__":
    main()
