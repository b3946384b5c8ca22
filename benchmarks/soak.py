"""Whether the web servers' memory stays flat while a crowd plays.

    python -m benchmarks.soak [--scaled] [--players 200] [--minutes 20]

Every minute the players hang up and connect again, and some duels open and close their sockets.
"""

import asyncio
from statistics import linear_regression

from tests.support.api import RemotePlayer
from tests.support.duels import friends, hear, open_socket

from .crowd import Crowd
from .report import Report
from .site import Site, parser_for, running

#: Caches and allocators fill during these.
WARMING_MINUTES = 5
DUELS_A_MINUTE = 10


def hold_duels(site: Site) -> None:
    for _ in range(DUELS_A_MINUTE):
        host, guest = (RemotePlayer(server.url) for server in (site.servers[0], site.servers[-1]))
        code = friends(host, guest)["code"]
        with open_socket(host, f"/ws/duels/{code}/") as socket:
            guest.post(f"duels/{code}/resign/")
            hear(socket, lambda news: news["result"])


async def soak(site: Site, report: Report, *, players: int, minutes: int) -> None:
    crowd, megabytes, moves, errors = Crowd(site.servers), [], 0, 0
    for minute in range(1, minutes + 1):
        await crowd.gather(players)
        tally, _ = await asyncio.gather(
            crowd.play(players, 60), asyncio.to_thread(hold_duels, site)
        )
        moves, errors = moves + len(tally.waits), errors + len(tally.errors)
        megabytes.append(site.megabytes())
        report.figure(f"after minute {minute} and {moves} moves", megabytes[-1], "MB")
    warm = megabytes[WARMING_MINUTES - 1 :]
    report.figure("trend once warm", linear_regression(range(len(warm)), warm).slope, "MB/minute")
    report.target("growth once warm", 100 * (warm[-1] / warm[0] - 1), "%", at_most=2)
    report.target("errors", errors, "", at_most=0)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--minutes", type=int, default=20)
    options = parser.parse_args()
    if options.minutes <= WARMING_MINUTES:
        parser.error(f"--minutes must be more than {WARMING_MINUTES}")
    with running(scaled=options.scaled) as site:
        report = Report(f"{options.players} players, {site.mode}")
        asyncio.run(soak(site, report, players=options.players, minutes=options.minutes))
    report.close()


if __name__ == "__main__":
    main()
