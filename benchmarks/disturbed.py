"""A crowd's moves while others ask for costly work, beside the same crowd undisturbed.

    python -m benchmarks.disturbed [--scaled] [--players 200] [--seconds 30]

The solver is on, and passwords are really hashed. The disturbers are six replays of a long game,
30 sign-ups and 30 hints. Each kind is sent all at once, and again a second after it is answered.
"""

import asyncio
import secrets
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from statistics import median
from time import monotonic

from tests.support.api import DEAL, RESIGN, UNDO, RemotePlayer
from tests.support.server import Server

from .crowd import Crowd, Timings
from .report import Report, percentile
from .site import parser_for, running
from .wire import AsyncWire

REPLAYS, SIGN_UPS, HINTS = 6, 30, 30
PROBES = ("/healthz", "/static/css/site.css", "/how-to-play/")


class Disturbers:
    def __init__(self, server: Server, *, actions: int) -> None:
        self.server, self.visitor = server, RemotePlayer(server.url)
        owner = RemotePlayer(server.url)
        self.long_game = owner.play(owner.deal(), *[DEAL, UNDO] * (actions // 2), RESIGN)["id"]
        askers = [RemotePlayer(server.url) for _ in range(HINTS)]
        self.askers = [(each, each.play(each.deal("spider-4"), DEAL)["id"]) for each in askers]
        self.statuses: dict[str, Counter[int]] = defaultdict(Counter)
        self.slowest: dict[str, float] = defaultdict(float)

    async def run(self, until: float) -> None:
        await asyncio.gather(
            self._repeat("replays", self._replay, REPLAYS, until),
            self._repeat("sign-ups", self._sign_up, SIGN_UPS, until),
            self._repeat("hints", self._hint, HINTS, until),
        )

    async def _repeat(
        self, kind: str, ask: Callable[[int], Awaitable[int]], count: int, until: float
    ) -> None:
        while (began := monotonic()) < until:
            self.statuses[kind].update(await asyncio.gather(*map(ask, range(count))))
            self.slowest[kind] = max(self.slowest[kind], monotonic() - began)
            await asyncio.sleep(1)

    async def _replay(self, _: int) -> int:
        path = f"/api/v1/games/{self.long_game}/replay/"
        return await AsyncWire.status_of(self.server.port, self.visitor, "GET", path)

    async def _hint(self, number: int) -> int:
        player, game = self.askers[number]
        path = f"/api/v1/games/{game}/hint/"
        return await AsyncWire.status_of(self.server.port, player, "POST", path)

    async def _sign_up(self, _: int) -> int:
        name, password = f"pupil{secrets.token_hex(5)}", secrets.token_urlsafe()
        form = f"username={name}&email={name}@example.org&password1={password}&password2={password}"
        path = "/accounts/signup/"
        return await AsyncWire.status_of(self.server.port, self.visitor, "POST", path, form)


async def slowest_probe(server: Server, visitor: RemotePlayer, path: str, until: float) -> float:
    """In milliseconds."""
    slowest = 0.0
    while (began := monotonic()) < until:
        if (status := await AsyncWire.status_of(server.port, visitor, "GET", path)) != 200:
            raise RuntimeError(f"{path} answered {status}")
        slowest = max(slowest, monotonic() - began)
        await asyncio.sleep(0.5)
    return slowest * 1000


async def play(
    crowd: Crowd, disturbers: Disturbers | None, *, players: int, seconds: int
) -> tuple[Timings, list[float]]:
    server = crowd.servers[0]
    visitor = RemotePlayer(server.url)
    await crowd.gather(players)
    until = monotonic() + seconds
    tally, probes, _ = await asyncio.gather(
        crowd.play(players, seconds),
        asyncio.gather(*(slowest_probe(server, visitor, path, until) for path in PROBES)),
        disturbers.run(until) if disturbers else asyncio.sleep(0),
    )
    return tally, probes


async def measure(
    crowd: Crowd, report: Report, *, players: int, seconds: int, actions: int = 4_000
) -> None:
    disturbers = Disturbers(crowd.servers[0], actions=actions)
    calm, _ = await play(crowd, None, players=players, seconds=seconds)
    disturbed, probes = await play(crowd, disturbers, players=players, seconds=seconds)
    report.figure("players, undisturbed and then disturbed", players, "")
    for name, tally in (("undisturbed", calm), ("disturbed", disturbed)):
        report.figure(f"a move {name}, median", median(tally.waits), "ms")
        report.figure(f"a move {name}, 99th percentile", percentile(tally.waits, 99), "ms")
    ratio = percentile(disturbed.waits, 99) / percentile(calm.waits, 99)
    report.target("99th percentile, disturbed ÷ undisturbed", ratio, "×", at_most=3)
    report.target("the crowd's errors", len(calm.errors + disturbed.errors), "", at_most=0)
    for path, slowest in zip(PROBES, probes, strict=True):
        report.target(f"{path}, slowest", slowest, "ms", at_most=500)
    for kind, statuses in disturbers.statuses.items():
        report.figure(f"{kind} {dict(statuses)}, slowest", disturbers.slowest[kind], "s")
    signed_up = disturbers.statuses["sign-ups"]
    report.target("sign-ups refused", signed_up.total() - signed_up[302], "", at_most=0)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=30, help="undisturbed, and again disturbed")
    parser.add_argument("--actions", type=int, default=4_000, help="in the game that is replayed")
    options = vars(parser.parse_args())
    with running(scaled=options.pop("scaled"), solver=True) as site:
        report = Report(f"A crowd and its disturbers, {site.mode}")
        asyncio.run(measure(Crowd(site.servers), report, **options))
    report.close()


if __name__ == "__main__":
    main()
