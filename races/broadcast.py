"""Sending each race to the sockets that this process holds.

One task polls the rooms that have listeners, and encodes each room's news once for all of them. No
message passes through the channel layer, so a move has nobody to tell, and Redis carries nothing.
"""

import asyncio
import json
import logging
import time
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple, Protocol

from channels.db import database_sync_to_async

from accounts.models import User
from accounts.sockets import OUTAGES, SERVER_FAULT, TRY_AGAIN_LATER

from .models import Race
from .room import Reading, Room, up_to_date
from .services import rooms

logger = logging.getLogger(__name__)

#: Seconds from one reading of a room to the next.
INTERVAL = 0.5
#: The close code for a room that has been deleted.
GONE = 4404
#: A room's sockets are written to over this many seconds, a few at a time. All at once, they would
#: hold up every move that arrived meanwhile.
_SPREAD, _AT_A_TIME = 0.2, 4

_encode = partial(json.dumps, separators=(",", ":"), ensure_ascii=False)


class Listener(Protocol):
    caller: User | None

    async def send_text(self, text: str) -> None: ...

    async def close(self, code: int) -> None: ...


class Audience:
    """One room's listeners, and what they were last told."""

    def __init__(self, race: Race) -> None:
        self.race_id, self.code = race.pk, race.code
        self.listeners: set[Listener] = set()
        #: Those who get the next reading even if nothing has changed.
        self.asking: set[Listener] = set()
        self._room: Room | None = None
        self._loaded_at = 0.0
        self._told: Reading | None = None

    def read(self, version: int, present: set[int]) -> Reading:
        """Runs on the database's thread. A room at rest costs no query."""
        room = self._room
        if room is None or room.race.version != version or self._must_note(room, present):
            rooms.attend(self.race_id, present)
            room, self._loaded_at = Room(rooms.find(self.code)), time.monotonic()
        self._room, reading = up_to_date(room)
        return reading

    def _must_note(self, room: Room, present: set[int]) -> bool:
        """Whether it is time to write down who is here, or somebody who was away is back."""
        is_time = time.monotonic() - self._loaded_at >= rooms.HEARTBEAT.total_seconds()
        return is_time or not room.away.isdisjoint(present)

    async def tell(self, reading: Reading, asking: set[Listener]) -> None:
        told, self._told = self._told, reading
        has_changed = told is None or (told.shared, told.own) != (reading.shared, reading.own)
        # Someone who has asked since this reading began waits for the next.
        listeners = list(asking | (self.listeners - self.asking) if has_changed else asking)
        if not listeners:
            return
        shared = _encode(reading.for_all).removesuffix("}")
        started = time.monotonic()
        for index, listener in enumerate(listeners):
            if index % _AT_A_TIME == 0:
                await asyncio.sleep(started + _SPREAD * index / len(listeners) - time.monotonic())
            own = _encode(reading.for_one(listener.caller)).removeprefix("{")
            await listener.send_text(f"{shared},{own}")

    async def dismiss(self, code: int) -> None:
        for listener in list(self.listeners):
            await listener.close(code)


class _Request(NamedTuple):
    """An audience as it was when a reading began. Sockets come and go while that is made."""

    audience: Audience
    present: set[int]
    asking: set[Listener]


class Broadcaster:
    def __init__(self) -> None:
        self._audiences: dict[int, Audience] = {}
        self._task: asyncio.Task[None] | None = None

    def ask(self, race: Race, listener: Listener) -> None:
        """Send the listener the next reading, and every change from then on."""
        audience = self._audiences.setdefault(race.pk, Audience(race))
        audience.listeners.add(listener)
        audience.asking.add(listener)
        if self._task is None:
            self._task = asyncio.create_task(self._run())

    def forget(self, race: Race, listener: Listener) -> None:
        if audience := self._audiences.get(race.pk):
            audience.listeners.discard(listener)
            if not audience.listeners:
                del self._audiences[race.pk]
        if self._task and not self._audiences:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        while True:
            started = time.monotonic()
            requests = [self._request(audience) for audience in self._audiences.values()]
            try:
                results = await database_sync_to_async(_read_all)(requests)
            except Exception as error:
                results = [_close_code(error)] * len(requests)
            await asyncio.gather(*map(_deliver, requests, results))
            await asyncio.sleep(started + INTERVAL - time.monotonic())

    def _request(self, audience: Audience) -> _Request:
        asking, audience.asking = audience.asking, set()
        present = {each.caller.pk for each in audience.listeners if each.caller}
        return _Request(audience, present, asking)


def _read_all(requests: Iterable[_Request]) -> list[Reading | int]:
    """Each room's reading, or else the code with which to close its sockets."""
    by_key = {request.audience.race_id: request for request in requests}
    versions = dict(Race.objects.filter(pk__in=by_key).values_list("pk", "version"))
    results: list[Reading | int] = []
    for key, (audience, present, _) in by_key.items():
        try:
            results.append(audience.read(versions[key], present) if key in versions else GONE)
        except Exception as error:
            results.append(_close_code(error))
    return results


def _close_code(error: Exception) -> int:
    """The pages will connect again, and one room's trouble must not silence the others."""
    if isinstance(error, OUTAGES):
        logger.warning("A race's sockets were closed until the database is back: %s", error)
        return TRY_AGAIN_LATER
    logger.error("A race could not be read.", exc_info=error)
    return SERVER_FAULT


async def _deliver(request: _Request, result: Reading | int) -> None:
    try:
        if isinstance(result, Reading):
            await request.audience.tell(result, request.asking)
        else:
            await request.audience.dismiss(result)
    except Exception:
        logger.exception("A race could not be sent.")


broadcaster = Broadcaster()
