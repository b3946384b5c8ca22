"""What a full race with an audience does to a move, and how old its standings get.

    python -m benchmarks.races [--scaled] [--racers 100] [--onlookers 200] [--seconds 20]

The same players make a move a second alone, then in one race, then alone again. In the race every
racer and onlooker holds a socket. Each move that changes the standings is followed to every socket.
"""

import asyncio
import random
import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from statistics import median
from typing import Any, NamedTuple

from games.engine import VARIANTS
from hosting.files import allow_many_connections
from tests.support import races
from tests.support.api import RESIGN, Json, RemotePlayer
from tests.support.duels import sleep_until

from .audience import Heard, listening
from .crowd import choose
from .report import Report, percentile
from .site import Site, parser_for, running
from .wire import AsyncWire, cookie_header

VARIANT = "spider-1"
_COLUMNS = [f"t{number}" for number in range(10)]


class Change(NamedTuple):
    """A move that changed a racer's standing."""

    seat: int
    cards: int
    answered_at: float


@dataclass
class Phase:
    #: For each move, the milliseconds from when it was due to be sent until its reply.
    waits: list[float] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    seconds: float = 0
    processor_seconds: float = 0


class Racer:
    def __init__(self, url: str, port: int) -> None:
        self.player, self.port, self.seat = RemotePlayer(url), port, 0
        self.solo = self.player.deal(VARIANT)["id"]
        #: Each looks over the columns in an order of their own, so that their games differ.
        self._columns = dict(zip(_COLUMNS, random.sample(_COLUMNS, len(_COLUMNS)), strict=True))

    async def sit(self, game_id: str) -> None:
        self.wire = await AsyncWire.open(self.port, self.player)
        self.game = await self.wire.get(f"/api/v1/games/{game_id}/")

    async def play(self, phase: Phase, start: float, seconds: int) -> None:
        for due in (start + second for second in range(seconds)):
            await asyncio.sleep(due - time.time())
            if (action := self._choose()) == RESIGN:
                break
            before = _cards(self.game)
            body = {"seq": self.game["seq"], "actions": [action | {"id": secrets.token_hex(8)}]}
            self.game = await self.wire.post(f"/api/v1/games/{self.game['id']}/actions/", body)
            phase.waits.append((time.time() - due) * 1000)
            if _cards(self.game) > before:
                phase.changes.append(Change(self.seat, _cards(self.game), time.time()))
        self.wire.close()

    def _choose(self) -> Json:
        piles = self.game["piles"]
        action = choose(piles | {seen: piles[real] for seen, real in self._columns.items()})
        return action | {end: self._columns[action[end]] for end in {"from", "to"} & action.keys()}


def _cards(game: Any) -> int:
    """Cards home plus cards turned up."""
    piles = game["piles"]
    hidden = sum(piles[name].count(None) for name in _COLUMNS)
    return len(piles["done"]) + VARIANTS[VARIANT].dealt_face_down - int(hidden)


async def play(site: Site, games: dict[Racer, str], phase: Phase, seconds: int) -> None:
    for racer, game_id in games.items():
        await racer.sit(game_id)
    start, used = time.time() + 0.5, site.seconds()
    await asyncio.gather(*(each.play(phase, start + random.random(), seconds) for each in games))
    phase.seconds += time.time() - start
    phase.processor_seconds += site.seconds() - used


def race(site: Site, racers: list[Racer], onlookers: int, seconds: int) -> tuple[Phase, Heard]:
    host = racers[0].player
    room = races.host(host, variant=VARIANT, seconds=3600, rounds=1)
    for racer in racers:
        racer.seat = races.do(racer.player, room, "join", name=secrets.token_hex(5))["you"]["id"]
    room = races.do(host, room, "start")
    games = {racer: races.look(racer.player, room)["game"] for racer in racers}
    callers = [(racer.port, cookie_header(racer.player)) for racer in racers]
    callers += [(site.servers[n % len(site.servers)].port, "") for n in range(onlookers)]
    path, phase = f"/ws/races/{room['code']}/", Phase()
    with listening([(f"ws://127.0.0.1:{port}{path}", jar) for port, jar in callers]) as heard:
        sleep_until(room["starts_at"])
        asyncio.run(play(site, games, phase, seconds))
        time.sleep(2)
    return phase, heard


def ages(changes: list[Change], heard: Heard) -> Iterator[float]:
    """Milliseconds from each change until each socket heard of it, which is never if it did not."""
    for seat, cards, answered_at in changes:
        showing = {reading for reading, seats in heard.readings.items() if seats[seat] >= cards}
        for arrivals in heard.arrivals:
            heard_at = next((at for at, reading in arrivals if reading in showing), inf)
            yield (heard_at - answered_at) * 1000


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--racers", type=int, default=100)
    parser.add_argument("--onlookers", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=20, help="of racing, and of playing alone")
    options = parser.parse_args()
    allow_many_connections()
    with running(scaled=options.scaled) as site:
        homes = [site.servers[n % len(site.servers)] for n in range(options.racers)]
        racers, alone = [Racer(home.url, home.port) for home in homes], Phase()
        solos = {racer: racer.solo for racer in racers}
        asyncio.run(play(site, solos, alone, options.seconds // 2))
        racing, heard = race(site, racers, options.onlookers, options.seconds)
        asyncio.run(play(site, solos, alone, options.seconds // 2))

    report = Report(f"{options.racers} racers and {options.onlookers} onlookers, {site.mode}")
    for name, phase in (("alone", alone), ("racing", racing)):
        report.figure(f"{name}: moves", len(phase.waits), "")
        report.figure(f"{name}: a move, median", median(phase.waits), "ms")
        report.figure(f"{name}: a move, 95th percentile", percentile(phase.waits, 95), "ms")
        report.figure(f"{name}: web servers", phase.processor_seconds / phase.seconds, "cores")
    ratio = percentile(racing.waits, 95) / percentile(alone.waits, 95)
    report.target("racing ÷ alone, 95th percentile", ratio, "×", at_most=2)

    delays = list(ages(racing.changes, heard))
    report.figure("moves that changed the standings", len(racing.changes), "")
    report.figure("from such a move to a socket, median", median(delays), "ms")
    report.target("from such a move to a socket, at worst", max(delays), "ms", at_most=1000)

    first, last = racing.changes[0].answered_at, racing.changes[-1].answered_at
    counts = [sum(first <= at <= last for at, _ in arrivals) for arrivals in heard.arrivals]
    report.figure("messages to all sockets", sum(counts) / (last - first), "a second")
    report.figure("the largest message", heard.size / 1000, "KB")
    # A span holds one more message than it has intervals, and their spread may add another.
    rate = (max(counts) - 2) / (last - first)
    report.target("messages to the busiest socket, a second", rate, "", at_most=2)
    report.close()


if __name__ == "__main__":
    main()
