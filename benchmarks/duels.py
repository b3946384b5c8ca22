"""How soon progress reaches the opponent, with 100 duels under way.

    python -m benchmarks.duels [--duels N] [--seconds S] [--scaled]

Every player makes one real move a second, and every twelfth finishes a run. The time from sending
such a move to the opponent's socket hearing of it is set beside the round trips of all the moves.
"""

import argparse
import asyncio
import json
import random
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from statistics import median
from typing import Any

from websockets.asyncio.client import connect

from games import engine
from tests.support.api import RemotePlayer
from tests.support.duels import RIGGED, WIN, friends, game_of, scaled_site, sleep_until
from tests.support.server import Server

from .report import Report, percentile
from .wire import AsyncWire, cookie_header


@dataclass
class Racer:
    player: RemotePlayer
    port: int
    code: str
    game: Any
    #: When the move that brought each count of cleared cards was sent, and when each was heard of.
    sent: dict[int, float] = field(default_factory=dict)
    heard: dict[int, float] = field(default_factory=dict)
    round_trips: list[float] = field(default_factory=list)

    async def listen(self) -> None:
        url = f"ws://127.0.0.1:{self.port}/ws/duels/{self.code}/"
        headers = {"Cookie": cookie_header(self.player)}
        async with connect(url, additional_headers=headers, proxy=None, open_timeout=60) as socket:
            async for message in socket:
                self.heard.setdefault(json.loads(message)["opponent"]["cleared"], time.monotonic())

    async def play(self, start: float, seconds: int) -> None:
        wire, game = await AsyncWire.open(self.port, self.player), self.game
        for second, play in enumerate(WIN[game["seq"] : game["seq"] + seconds]):
            await asyncio.sleep(start + second - time.monotonic())
            body = {"seq": game["seq"], "actions": [engine.action_to_json(play)]}
            before, sent_at = game["runs"], time.monotonic()
            game = await wire.post(f"/api/v1/games/{game['id']}/actions/", body)
            self.round_trips.append((time.monotonic() - sent_at) * 1000)
            if game["runs"] > before:
                self.sent[13 * game["runs"]] = sent_at


def seat(servers: list[Server], count: int) -> list[Racer]:
    """A duel's players are neighbours in the list, and on different servers if there are two."""
    homes = [servers[0], servers[-1]]
    pairs = [[RemotePlayer(server.url) for server in homes] for _ in range(count)]
    duels = [friends(*pair) for pair in pairs]
    sleep_until(duels[-1]["starts_at"])
    racers = []
    for pair, duel in zip(pairs, duels, strict=True):
        for player, server in zip(pair, homes, strict=True):
            # A head start of its own, so that not everyone finishes a run in the same second.
            game = player.play(game_of(player, duel), *WIN[: random.randint(5, 16)])
            racers.append(Racer(player, server.port, duel["code"], game))
    return racers


async def race(racers: list[Racer], seconds: int) -> float:
    """How long the moves took: more than `seconds` if the server could not keep up."""
    listeners = [asyncio.create_task(racer.listen()) for racer in racers]
    while not all(racer.heard for racer in racers):
        await asyncio.sleep(0.5)
    start = time.monotonic() + 2
    await asyncio.gather(*(racer.play(start + random.random(), seconds) for racer in racers))
    took = time.monotonic() - start
    await asyncio.sleep(2)
    for listener in listeners:
        listener.cancel()
    return took


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=36, choices=range(12, 80), metavar="12…79")
    parser.add_argument("--scaled", action="store_true", help="PostgreSQL, Redis and two Daphnes")
    options = parser.parse_args()
    with ExitStack() as stack:
        if options.scaled:
            servers = list(stack.enter_context(scaled_site()).servers)
        else:
            servers = [stack.enter_context(Server(**RIGGED))]
        racers = seat(servers, options.duels)
        took = asyncio.run(race(racers, options.seconds))

    moves = [trip for racer in racers for trip in racer.round_trips]
    # Progress that never arrived is a KeyError, not a missing sample.
    progress = [
        (racers[index ^ 1].heard[cleared] - sent_at) * 1000
        for index, racer in enumerate(racers)
        for cleared, sent_at in racer.sent.items()
    ]
    report = Report(f"{options.duels} duels: {len(moves)} moves, {len(progress)} finishing a run")
    report.figure(f"rate achieved, of {len(racers)} offered", len(moves) / took, "moves/s")
    for name, samples in (("a move's round trip", moves), ("progress to the opponent", progress)):
        report.figure(f"{name}, median", median(samples), "ms")
        report.figure(f"{name}, 95th percentile", percentile(samples, 95), "ms")
    ratio = percentile(progress, 95) / percentile(moves, 95)
    report.target("progress ÷ round trip, 95th percentile", ratio, "×", at_most=2)
    report.close()


if __name__ == "__main__":
    main()
