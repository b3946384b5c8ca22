"""A crowd of players, each on a connection of their own, making a legal move every two seconds.

They play ranked games that the server shuffles, and see only what it shows them. One who is stuck
resigns and deals again. Half have accounts, so their results go on the boards.
"""

import asyncio
import gc
import random
import secrets
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from websockets.exceptions import WebSocketException

from games.engine.cards import RANKS
from tests.support.api import DEAL, RESIGN, Json, RemotePlayer, move
from tests.support.server import Server

from .hashers import CROWD_PASSWORD
from .wire import AsyncWire, MoveSocket, Refused

SECONDS_A_MOVE = 2
#: A game is given up after this many moves. A player's first is cut shorter at random, so that
#: games end as often in a run's first second as in its last, and not in waves.
LONGEST_GAME = 40
VARIANTS = ("spider-1", "spider-2", "spider-4")
_COLUMNS = [f"t{number}" for number in range(10)]
_BELOW = dict(zip(RANKS[1:], RANKS, strict=False))


def choose(piles: dict[str, list[Any]]) -> Json:
    """A legal action in Spider: build a run on a card, or else fill a space, deal or give up."""
    wanted = {_BELOW.get(piles[name][-1][0]): name for name in _COLUMNS if piles[name]}
    for name in _COLUMNS:
        pile, count = piles[name], 1
        while count < len(pile) and _follows(pile[-count], pile[-count - 1], in_suit=True):
            count += 1
        # Neither a whole column nor a run that is built already, so that no move is taken back.
        is_loose = count < len(pile) and not _follows(pile[-count], pile[-count - 1], in_suit=False)
        if is_loose and (target := wanted.get(pile[-count][0], name)) != name:
            return move(name, target, count)
    by_length = sorted(_COLUMNS, key=lambda name: len(piles[name]))
    if not piles["stock"] or len(piles[by_length[-1]]) < 2:
        return RESIGN
    return DEAL if piles[by_length[0]] else move(by_length[-1], by_length[0])


def _follows(card: str, under: str | None, *, in_suit: bool) -> bool:
    if under is None:
        return False
    return _BELOW.get(under[0]) == card[0] and (under[1] == card[1] or not in_suit)


@dataclass
class Timings:
    #: For each action, the milliseconds from when it was due to be sent until its reply.
    waits: list[float] = field(default_factory=list)
    games: int = 0
    errors: list[str] = field(default_factory=list)


class Member:
    def __init__(self, server: Server, *, has_account: bool) -> None:
        self.port, self.player = server.port, RemotePlayer(server.url)
        if has_account:
            self._sign_up()
        self.game = self.player.deal(random.choice(VARIANTS))
        self.last_move = random.randrange(LONGEST_GAME)
        self.player.client.close()

    async def connect(self, *, by_socket: bool) -> None:
        self.socket: MoveSocket | None = None
        self.wire = await AsyncWire.open(self.port, self.player)
        # A reply may have been lost to an earlier, larger crowd.
        self.game = await self.wire.get(f"/api/v1/games/{self.game['id']}/")
        await self.deal_if_over()
        if by_socket:
            self.socket = await MoveSocket.open(self.port, self.player, self.game["id"])

    def hang_up(self) -> None:
        self.wire.close()
        if self.socket:
            self.socket.close()

    async def play(self, tally: Timings, until: float) -> None:
        due = monotonic() + random.uniform(0, SECONDS_A_MOVE)
        while due < until:
            await asyncio.sleep(due - monotonic())
            try:
                await self.act()
                # From when it was due, so that a slow reply cannot hide the wait of the next.
                tally.waits.append((monotonic() - due) * 1000)
                if await self.deal_if_over():
                    tally.games += 1
            except (Refused, OSError, EOFError, WebSocketException) as error:
                return tally.errors.append(repr(error))
            due += random.uniform(0.5, 1.5) * SECONDS_A_MOVE

    async def act(self) -> None:
        is_last = self.game["seq"] >= self.last_move
        await self.send(RESIGN if is_last else choose(self.game["piles"]))

    async def send(self, action: Json) -> None:
        batch = {"seq": self.game["seq"], "actions": [action | {"id": secrets.token_hex(8)}]}
        if self.socket:
            self.game = await self.socket.post(batch)
        else:
            self.game = await self.wire.post(f"/api/v1/games/{self.game['id']}/actions/", batch)

    async def deal_if_over(self) -> bool:
        if self.game["status"] == "playing":
            return False
        self.game = await self.wire.post("/api/v1/games/", {"variant": self.game["variant"]})
        self.last_move = LONGEST_GAME - 1
        if self.socket:
            self.socket.close()
            self.socket = await MoveSocket.open(self.port, self.player, self.game["id"])
        return True

    def _sign_up(self) -> None:
        name, client = f"player{secrets.token_hex(5)}", self.player.client
        form = {
            "username": name,
            "email": f"{name}@example.org",
            **dict.fromkeys(["password1", "password2"], CROWD_PASSWORD),
            "csrfmiddlewaretoken": client.cookies["csrftoken"],
        }
        if not client.post("/accounts/signup/", data=form).is_redirect:
            raise Refused("A player could not sign up.")


class Crowd:
    def __init__(self, servers: list[Server], *, with_accounts: bool = True) -> None:
        self.servers, self.with_accounts = servers, with_accounts
        self.members: list[Member] = []

    async def gather(self, size: int, *, by_socket: bool = True) -> list[Member]:
        while (number := len(self.members)) < size:
            server = self.servers[number // 2 % len(self.servers)]
            self.members.append(Member(server, has_account=self.with_accounts and number % 2 == 1))
        for member in self.members[:size]:
            await member.connect(by_socket=by_socket)
        return self.members[:size]

    async def play(self, size: int, seconds: float) -> Timings:
        """Those who have been gathered play, and then hang up."""
        members, tally = self.members[:size], Timings()
        until = monotonic() + seconds
        # A pause of this process's own collector would be taken for the server's.
        gc.disable()
        await asyncio.gather(*(member.play(tally, until) for member in members))
        gc.enable()
        for member in members:
            member.hang_up()
        return tally
