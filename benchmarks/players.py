"""The most players that the site holds with no error, and 99 moves in 100 answered within 100 ms.

    python -m benchmarks.players [--scaled] [--start 300] [--step 50] [--seconds 40]

The crowd grows a step at a time until the site fails to hold it, or else shrinks until it does.
"""

import asyncio
from statistics import median

from .crowd import Crowd
from .report import Report, percentile
from .site import Site, parser_for, running

SLOWEST_MS = 100


async def holds(site: Site, crowd: Crowd, size: int, seconds: int) -> bool:
    await crowd.gather(size)
    used = site.seconds()
    tally = await crowd.play(size, seconds)
    slowest = percentile(tally.waits, 99)
    print(
        f"  {size} players: {len(tally.waits) / seconds:.0f} moves/s, {tally.games} games ended,"
        f" median {median(tally.waits):.1f} ms, 99th percentile {slowest:.1f} ms,"
        f" {len(tally.errors)} errors, web servers {(site.seconds() - used) / seconds:.2f} cores",
        *tally.errors[:3],
        flush=True,
    )
    return slowest < SLOWEST_MS and not tally.errors


async def most_held(site: Site, *, start: int, step: int, seconds: int) -> int:
    crowd, size = Crowd(site.servers), start
    if await holds(site, crowd, size, seconds):
        while await holds(site, crowd, size + step, seconds):
            size += step
        return size
    while (size := size - step) > 0 and not await holds(site, crowd, size, seconds):
        pass
    return max(size, 0)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--start", type=int, default=300)
    parser.add_argument("--step", type=int, default=50)
    parser.add_argument("--seconds", type=int, default=40, help="for each size of crowd")
    options = vars(parser.parse_args())
    with running(scaled=options.pop("scaled")) as site:
        report = Report(f"A growing crowd, {site.mode}")
        most = asyncio.run(most_held(site, **options))
    report.target("the most players held", most, "", at_least=500)
    report.close()


if __name__ == "__main__":
    main()
