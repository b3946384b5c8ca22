"""What a race's sockets are sent. Each room's news is encoded once for all of them."""

import asyncio
import json
import time
from collections.abc import Collection
from functools import partial
from typing import Any

from accounts import site
from games.broadcast import Audience, Broadcaster

from .models import Race
from .room import Reading, Room, up_to_date
from .services import rooms

#: A room's sockets are written to over this many seconds, a few at a time. All at once, they would
#: hold up every move that arrived meanwhile.
_SPREAD, _AT_A_TIME = 0.2, 4

_encode = partial(json.dumps, separators=(",", ":"), ensure_ascii=False)


class RaceAudience(Audience[int, Reading]):
    _room: Room | None = None
    _loaded_at = 0.0
    _told: Reading | None = None

    @staticmethod
    def fetch(keys: Collection[int]) -> dict[int, int]:
        # From the cache, so that the sockets learn if the site has become private.
        site.current()
        return dict(Race.objects.filter(pk__in=keys).values_list("pk", "version"))

    def read(self, version: int, present: set[int]) -> Reading:
        """A room at rest costs no query."""
        room = self._room
        if room is None or room.race.version != version or self._must_note(room, present):
            rooms.attend(self.key, present)
            room, self._loaded_at = Room(rooms.find(self.code)), time.monotonic()
        self._room, reading = up_to_date(room)
        return reading

    def _must_note(self, room: Room, present: set[int]) -> bool:
        """Whether it is time to write down who is here, or somebody who was away is back."""
        is_time = time.monotonic() - self._loaded_at >= rooms.HEARTBEAT.total_seconds()
        return is_time or not room.away.isdisjoint(present)

    async def tell(self, reading: Reading, asking: set[Any]) -> None:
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


broadcaster = Broadcaster(RaceAudience, interval=0.5)
