"""What an open socket costs, with both players of a thousand duels in their rooms.

python -m benchmarks.sockets [--scaled] [--sockets 2000]
"""

import asyncio
from contextlib import AsyncExitStack

from websockets.asyncio.client import ClientConnection, connect

from hosting.files import allow_many_connections
from tests.support.api import RemotePlayer
from tests.support.duels import friends

from .report import Report
from .site import Site, parser_for, running
from .wire import cookie_header

HELD_SECONDS = 45
#: As often as a room's page asks.
PING_SECONDS = 20


def seat(site: Site, count: int) -> list[tuple[str, str]]:
    """The address of each player's socket, and their cookies."""
    seats = []
    for _ in range(count // 2):
        pair = {RemotePlayer(server.url): server for server in (site.servers[0], site.servers[-1])}
        code = friends(*pair)["code"]
        for player, server in pair.items():
            seats.append((f"ws://127.0.0.1:{server.port}/ws/duels/{code}/", cookie_header(player)))
            player.client.close()
    return seats


async def sit(socket: ClientConnection) -> None:
    """Read what comes, and ping when nothing does. A socket that closes ends the run."""
    while True:
        try:
            async with asyncio.timeout(PING_SECONDS):
                await socket.recv()
        except TimeoutError:
            await socket.send('{"type": "ping"}')


async def measure(site: Site, seats: list[tuple[str, str]], report: Report) -> None:
    before = site.megabytes()
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
        sitting = []
        for url, cookies in seats:
            opening = connect(
                url, additional_headers={"Cookie": cookies}, proxy=None, ping_interval=None
            )
            socket = await stack.enter_async_context(opening)
            await socket.recv()
            sitting.append(group.create_task(sit(socket)))
        used = site.seconds()
        await asyncio.sleep(HELD_SECONDS)
        after = site.megabytes()
        report.figure("memory before", before, "MB")
        report.figure(f"memory after holding them for {HELD_SECONDS} s", after, "MB")
        report.figure(
            "processor, while holding them", (site.seconds() - used) / HELD_SECONDS, "cores"
        )
        report.target("a socket", 1000 * (after - before) / len(seats), "KB", at_most=100)
        for task in sitting:
            task.cancel()


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--sockets", type=int, default=2000)
    options = parser.parse_args()
    allow_many_connections()
    with running(scaled=options.scaled, SPINNERET_DUEL_SECONDS="3600") as site:
        seats = seat(site, options.sockets)
        report = Report(f"{len(seats)} open sockets, {site.mode}")
        asyncio.run(measure(site, seats, report))
    report.close()


if __name__ == "__main__":
    main()
