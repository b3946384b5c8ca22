"""How many moves a second the site can take, beside the bare view.

    python -m benchmarks.throughput [--scaled]

Players send requests as fast as they are answered. Moves and the bare view take turns, so that
both meet the same machine.
"""

import asyncio
import secrets
from collections.abc import Coroutine, Iterable
from time import monotonic
from typing import Any

from games import engine
from tests.support.api import codes
from tests.support.decks import shuffled_win

from .crowd import Crowd, Member
from .report import Report
from .site import BARE_VIEW, Site, parser_for, running

PLAYERS = 16
#: How many requests of one kind each player sends before it is the turn of the other kind.
A_TURN = 20
DECK, _WIN = shuffled_win()
#: A real game, short of its last move.
ACTIONS = [engine.action_to_json(play) for play in _WIN[:-1]]


async def play(member: Member, game_id: str, turn: range) -> None:
    for seq in turn:
        batch = {"seq": seq, "actions": [ACTIONS[seq] | {"id": secrets.token_hex(8)}]}
        await member.wire.post(f"/api/v1/games/{game_id}/actions/", batch)


async def call_bare_view(member: Member, turn: range) -> None:
    for _ in turn:
        await member.wire.post(BARE_VIEW, {})


async def seconds_for(work: Iterable[Coroutine[Any, Any, None]]) -> float:
    started = monotonic()
    await asyncio.gather(*work)
    return monotonic() - started


async def rates(site: Site, rounds: int) -> tuple[float, float]:
    """Requests a second: bare, and moves."""
    members = await Crowd(site.servers).gather(PLAYERS, by_socket=False)
    bare = moves = 0.0
    for _ in range(rounds):
        deal = {"variant": "spider-1", "deck": codes(DECK)}
        games = {each: await each.wire.post("/api/v1/games/", deal) for each in members}
        for start in range(0, len(ACTIONS), A_TURN):
            turn = range(len(ACTIONS))[start : start + A_TURN]
            bare += await seconds_for(call_bare_view(each, turn) for each in members)
            moves += await seconds_for(play(each, games[each]["id"], turn) for each in members)
    requests = rounds * PLAYERS * len(ACTIONS)
    return requests / bare, requests / moves


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with running(scaled=options.scaled) as site:
        bare, moves = asyncio.run(rates(site, options.rounds))
    report = Report(f"Throughput, {site.mode}, over {PLAYERS} connections")
    report.figure("the bare view", bare, "requests/s")
    report.figure("moves", moves, "requests/s")
    report.figure("moves ÷ bare", 100 * moves / bare, "%")
    report.close()


if __name__ == "__main__":
    main()
