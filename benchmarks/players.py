"""Moves by socket beside moves by HTTP: their cost, the crowd held, and that crowd disturbed.

    python -m benchmarks.players [--scaled] [--start 800] [--seconds 20]

A crowd is held if it meets no error, and 99 moves in 100 are answered within 100 ms. It grows or
shrinks by half until that changes, and the gap is then halved until it is under a tenth.
"""

import asyncio
from statistics import median

from . import disturbed
from .crowd import Crowd, Member, choose
from .report import Report, percentile
from .site import Site, parser_for, running

SLOWEST_MS = 100
_WAYS = {False: "HTTP", True: "socket"}
#: For the cost of a move: how many play at once, how many moves each, and how many times each way.
_PLAYERS, _MOVES, _TURNS = 200, 5, 5


async def cost_of_a_move(site: Site, crowd: Crowd) -> dict[bool, float]:
    """The web servers' milliseconds of CPU, by each way. The ways take turns."""

    async def play(member: Member) -> int:
        for moves in range(_MOVES):
            if (action := choose(member.game["piles"]))["type"] == "resign":
                return moves
            await member.send(action)
        return _MOVES

    costs: dict[bool, list[float]] = {way: [] for way in _WAYS}
    for by_socket in [*_WAYS] * _TURNS:
        members = await crowd.gather(_PLAYERS, by_socket=by_socket)
        used = site.seconds()
        moves = sum(await asyncio.gather(*map(play, members)))
        costs[by_socket].append(1000 * (site.seconds() - used) / moves)
        for member in members:
            member.hang_up()
    return {way: median(each) for way, each in costs.items()}


async def holds(site: Site, crowd: Crowd, size: int, seconds: int, by_socket: bool) -> bool:
    await crowd.gather(size, by_socket=by_socket)
    used = site.seconds()
    tally = await crowd.play(size, seconds)
    slowest = percentile(tally.waits, 99)
    print(
        f"  {size} players by {_WAYS[by_socket]}: {len(tally.waits) / seconds:.0f} moves/s,"
        f" {tally.games} games ended, median {median(tally.waits):.1f} ms,"
        f" 99th percentile {slowest:.1f} ms, {len(tally.errors)} errors,"
        f" web servers {(site.seconds() - used) / seconds:.2f} cores",
        *tally.errors[:3],
        flush=True,
    )
    return slowest < SLOWEST_MS and not tally.errors


async def most_held(site: Site, crowd: Crowd, size: int, seconds: int, by_socket: bool) -> int:
    held, failed = 0, None
    while size >= 10 and (failed is None or failed > 1.1 * held):
        if await holds(site, crowd, size, seconds, by_socket):
            held = size
        else:
            failed = size
        size = size * 3 // 2 if failed is None else (max(held, failed // 3) + failed) // 2
    return held


async def measure(site: Site, report: Report, start: int, seconds: int) -> None:
    cost = await cost_of_a_move(site, Crowd(site.servers))
    crowd = Crowd(site.servers)
    held = {False: await most_held(site, crowd, start, seconds, by_socket=False)}
    held[True] = await most_held(site, crowd, 2 * held[False], seconds, by_socket=True)
    for way, name in _WAYS.items():
        report.figure(f"CPU for a move by {name}", cost[way], "ms")
        report.target(f"the most players held by {name}", held[way], "", at_least=500)
    report.target("CPU, socket ÷ HTTP", cost[True] / cost[False], "×", at_most=0.5)
    least = 1.5 if site.mode == "scaled" else 2
    report.target("players held, socket ÷ HTTP", held[True] / held[False], "×", at_least=least)
    await disturbed.measure(crowd, report, players=held[True] * 4 // 5, seconds=seconds)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--start", type=int, default=800, help="the first crowd by HTTP")
    parser.add_argument("--seconds", type=int, default=20, help="for each size of crowd")
    options = parser.parse_args()
    with running(scaled=options.scaled, solver=True) as site:
        report = Report(f"A growing crowd, {site.mode}")
        asyncio.run(measure(site, report, options.start, options.seconds))
    report.close()


if __name__ == "__main__":
    main()
