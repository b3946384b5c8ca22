"""Which threads answer a request, and the fair, bounded queue in front of the costly ones."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache

from django.conf import settings
from django.urls import Resolver404, resolve

from core import move_lane
from core.api.throttling import kind_of

MOVE, OTHER, ACCOUNT, HINT, COSTLY = move_lane.NAME, "other", "account", "hint", "costly"

#: How many requests may wait in one lane: from a player, from an address, and in all.
#: An address may be a whole classroom.
MOST_WAITING = (32, 100, 300)

#: The lane of each kind in `RATE_LIMITS` that has one.
_BY_RATE_KIND = {"hint": HINT, "costly": COSTLY, "export": COSTLY}
#: These spend their time waiting: for a password's hash, between batches of rows, or for a
#: provider. Most are a library's views, so they are known by name.
_ACCOUNT_VIEWS = {
    ("POST", "account_signup"),
    ("POST", "account_login"),
    ("POST", "account_reauthenticate"),
    ("POST", "account_change_password"),
    ("POST", "account_set_password"),
    ("POST", "account_reset_password_from_key"),
    ("POST", "admin:password_change"),
    ("POST", "owner-start"),
    ("POST", "account-delete"),
    ("POST", "club-enrol"),
    ("POST", "club-cards"),
    ("GET", "github_callback"),
    ("GET", "google_callback"),
    ("POST", "openid_connect_login"),
    ("GET", "openid_connect_callback"),
}


@lru_cache(maxsize=2048)
def lane_of(method: str, path: str) -> str:
    """A class-based view may name the lane of its POST in `lane`."""
    try:
        match = resolve(path)
    except Resolver404:
        return OTHER
    if (method, match.view_name) in _ACCOUNT_VIEWS:
        return ACCOUNT
    view = getattr(match.func, "view_class", match.func)
    named = method == "POST" and getattr(view, "lane", None)
    return named or _BY_RATE_KIND.get(kind_of(view, method), OTHER)


class LaneFull(Exception):
    """The lane has no room, or the request's turn did not come in time."""


class ShareUsed(LaneFull):
    """The caller already has their share of the lane."""


class FairQueue:
    """Admits a few requests at a time: round robin by address, and within one by player.

    It belongs to the event loop, and so needs no lock.
    """

    def __init__(self, *, at_once: int, longest_wait: float) -> None:
        self.at_once, self.longest_wait = at_once, longest_wait
        self._running = 0
        self._waiting: dict[str, dict[str, deque[asyncio.Future[None]]]] = {}

    @asynccontextmanager
    async def turn(self, address: str, player: str) -> AsyncIterator[None]:
        self._check_room(address, player)
        ticket = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(address, {}).setdefault(player, deque()).append(ticket)
        self._admit()
        try:
            await asyncio.wait([ticket], timeout=self.longest_wait)
            if not ticket.done():
                raise LaneFull
            yield
        finally:
            if ticket.done():
                self._running -= 1
                self._admit()
            else:
                self._remove(address, player, ticket)

    def _check_room(self, address: str, player: str) -> None:
        per_player, per_address, in_all = MOST_WAITING
        neighbours = self._waiting.get(address, {})
        if settings.THROTTLE and (
            len(neighbours.get(player, ())) >= per_player
            or sum(map(len, neighbours.values())) >= per_address
        ):
            raise ShareUsed
        if sum(len(line) for each in self._waiting.values() for line in each.values()) >= in_all:
            raise LaneFull

    def _admit(self) -> None:
        while self._waiting and self._running < self.at_once:
            address, players = next(iter(self._waiting.items()))
            player, line = next(iter(players.items()))
            # A dict keeps its order, so this sends both to the back.
            self._waiting[address] = self._waiting.pop(address)
            players[player] = players.pop(player)
            self._running += 1
            line[0].set_result(None)
            self._remove(address, player, line[0])

    def _remove(self, address: str, player: str, ticket: asyncio.Future[None]) -> None:
        players = self._waiting[address]
        players[player].remove(ticket)
        if not players[player]:
            del players[player]
        if not players:
            del self._waiting[address]
