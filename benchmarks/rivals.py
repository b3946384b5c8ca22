"""How long after a strict game's end the house's results are ready, with the solver on and off.

python -m benchmarks.rivals [--games 5]
"""

import argparse
import time

from games.expert.playing import warm_up as compile_the_expert
from games.solver import warm_up as compile_the_solver
from tests.support.api import RESIGN, RemotePlayer
from tests.support.server import Server

from .report import Report

#: The least that a game could take which was played, and not given up at sight.
SHORT_GAME_SECONDS = 10
SLOWEST_SECONDS = 5


def wait_after(player: RemotePlayer, *, seconds: float) -> float:
    game = player.deal("spider-4", strict=True)
    time.sleep(seconds)
    player.act(game, RESIGN)
    ended = time.monotonic()
    while player.get(f"games/{game['id']}/rivals/").status == 202:
        time.sleep(0.1)
    return time.monotonic() - ended


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="that are given up at once")
    games = parser.parse_args().games
    compile_the_expert()
    compile_the_solver()
    report = Report("The wait for the house, in four-suit Spider")
    for solver in ("on", "off"):
        with Server(SPINNERET_SOLVER=solver, SPINNERET_THROTTLE="off") as server:
            player = RemotePlayer(server.url)
            first = wait_after(player, seconds=SHORT_GAME_SECONDS)
            later = max(wait_after(player, seconds=0) for _ in range(games))
        for name, wait in (("a short game, from cold", first), ("given up at once, most", later)):
            report.target(f"solver {solver}: {name}", wait, "s", at_most=SLOWEST_SECONDS)
    report.close()


if __name__ == "__main__":
    main()
