"""The socket of a duel's room."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

from channels.db import database_sync_to_async
from django.conf import settings
from django.utils import timezone

from accounts.sockets import OUTAGES, SERVER_FAULT, PlayerSocket
from core.realtime import stamp

from . import presence
from .broadcast import Reading, broadcaster
from .models import Seat
from .room import PHRASES, Room, translated
from .services import results, rooms

View = dict[str, Any]
A = TypeVar("A")
R = TypeVar("R")
_SIDES = ("you", "opponent")


async def _ask_cache(function: Callable[[A], R], argument: A) -> R:
    """Redis is asked from a thread. Memory answers in less time than it takes to reach one."""
    if settings.REDIS_URL:
        return await asyncio.to_thread(function, argument)
    return function(argument)


def _with_turned_up(view: View, *counts: int) -> View:
    """With no Undo these only rise, so the higher count is the later, whichever arrived first."""
    return view | {
        side: view[side] | {"turned_up": max(view[side]["turned_up"], count)}
        for side, count in zip(_SIDES, counts, strict=True)
    }


class RoomConsumer(PlayerSocket):
    """Sends the duel on connecting, whenever it changes, and when asked with `{"type": "ping"}`."""

    view: View | None = None
    #: As they were last read.
    room: Room
    seat: Seat
    _watch: asyncio.Task[None] | None = None

    def release(self) -> None:
        if self._watch:
            self._watch.cancel()
        if self.view:
            broadcaster.forget(self.room.duel, self)

    async def opened(self) -> None:
        self.code = self.scope["url_route"]["kwargs"]["code"]
        self._status_changed = asyncio.Event()
        try:
            await self._enter()
        except rooms.NoSuchDuel:
            return await self.close()
        await self.accept()
        await self._refresh()
        self._watch = asyncio.create_task(self._keep_watch())

    async def disconnect(self, code: int) -> None:
        self.is_closed = True
        if self._watch:
            self._watch.cancel()
            await _ask_cache(presence.leave, self.seat.pk)
            await self._broadcast_presence()

    async def handle_message(self, message: dict[str, Any]) -> bool:
        match message:
            case {"type": "ping"}:
                await self.subscribe_again()
                await self._refresh()
            case {"type": "say", "phrase": str(phrase)} if phrase in PHRASES:
                say = database_sync_to_async(results.say)
                await say(player=self.player, code=self.code, phrase=phrase)
            case _:
                return False
        return True

    async def duel_changed(self, event: dict[str, Any]) -> None:
        if self.view is None or event["views"][0]["code"] != self.code:
            return
        if self.view["status"] == "waiting":
            await self._refresh()  # To learn of the second seat, which may be in another duel.
        elif event["views"][0]["version"] > self.view["version"]:
            await self._tell(translated(event["views"][self.seat.number]))

    async def show(self, reading: Reading) -> None:
        if self.view and self.view["status"] == "playing":
            own, (counts, played_back) = self.seat.number, reading
            view = _with_turned_up(self.view, counts[own], counts[1 - own])
            if played_back is not None and own == 1:
                view["opponent"] |= {"cleared": played_back}
            if view != self.view:
                await self._tell(view | {"now": stamp(timezone.now())})

    async def presence_changed(self, event: dict[str, Any]) -> None:
        """Someone has come or gone. If it was another tab of this player's, they are still here."""
        if event["left"] == self.seat.pk and not self.is_closed:
            await _ask_cache(presence.arrive, event["left"])
            await self._broadcast_presence()
        await self._check_opponent()

    async def _enter(self) -> None:
        """Join the duel's group. This comes before the first reading, so nothing is missed."""
        look = database_sync_to_async(results.look)
        self.room, self.seat = await look(player=self.player, code=self.code)
        self.code, self.view = self.room.duel.code, None
        await self.subscribe(self.room.group)
        await self._broadcast_presence()

    async def _refresh(self) -> None:
        view = await self._read()
        if view["code"] != self.code:
            await self._enter()
        await self._tell(view)

    @database_sync_to_async
    def _read(self) -> View:
        if not results.is_current(self.room):
            self.room, self.seat = results.look(player=self.player, code=self.code)
        return self.room.view(self.seat)

    async def _tell(self, view: View) -> None:
        if self.view is None or view["version"] >= self.view["version"]:
            if self.view is None or view["status"] != self.view["status"]:
                self._status_changed.set()
                follow = broadcaster.ask if view["status"] == "playing" else broadcaster.forget
                follow(self.room.duel, self)
            if self.view:
                view = _with_turned_up(view, *(self.view[side]["turned_up"] for side in _SIDES))
            self.view = view
            await self.send_json(view)

    async def _broadcast_presence(self) -> None:
        left = self.seat.pk if self.is_closed else None
        await self.channel_layer.group_send(
            self.room.group, {"type": "presence.changed", "left": left}
        )

    async def _check_opponent(self) -> None:
        other = self.room.across_from(self.seat)
        if self.view is None or other is None or self.view["opponent"]["computer"]:
            return
        is_here = bool(await _ask_cache(presence.presumed, [other.pk]))
        if is_here != self.view["opponent"]["connected"]:
            opponent = self.view["opponent"] | {"connected": is_here}
            await self._tell(self.view | {"opponent": opponent, "now": stamp(timezone.now())})

    async def _keep_watch(self) -> None:
        """Hold the seat, and notice what time brings: the start, the end, a silent opponent."""
        try:
            while True:
                self._status_changed.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(
                        max(min(self._seconds_to_go(), presence.BEAT), 0.01)
                    ):
                        await self._status_changed.wait()
                if self._seconds_to_go() <= 0:
                    await self._refresh()
                    continue
                await _ask_cache(presence.arrive, self.seat.pk)
                # No news comes while Redis is away, or when a call runs out, so it is fetched.
                must_fetch = not presence.is_known() or self._is_calling()
                await (self._refresh() if must_fetch else self._check_opponent())
        except OUTAGES as error:
            await self.close_for_outage(error)
        except Exception:
            await self.close(SERVER_FAULT)
            raise

    def _is_calling(self) -> bool:
        return bool(self.view and self.view["status"] == "waiting" and self.view["accepted"])

    def _seconds_to_go(self) -> float:
        """Until the duel's status changes by the clock."""
        view = self.view or {}
        moment = {"countdown": "starts_at", "playing": "ends_at"}.get(view.get("status", ""))
        if moment is None:
            return presence.BEAT
        return (datetime.fromisoformat(view[moment]) - timezone.now()).total_seconds()
