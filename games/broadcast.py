"""Showing games in progress to the sockets that this process holds, for duels and for races.

One task polls the contests that have listeners. No message passes through the channel layer, so a
move has nobody to tell, and Redis carries nothing.
"""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from channels.db import database_sync_to_async

from accounts.sockets import OUTAGES, SERVER_FAULT, TRY_AGAIN_LATER, SiteSocket

from . import engine
from .engine import notation

logger = logging.getLogger(__name__)

#: The close code for a contest that has been deleted.
GONE = 4404

Row = TypeVar("Row")
Reading = TypeVar("Reading")


@lru_cache(maxsize=4096)
def measure(variant: str, stored_position: str) -> tuple[int, int]:
    """Progress and cards turned up. Remembered, so that only changed positions are parsed."""
    position = notation.read_position(engine.VARIANTS[variant], stored_position)
    return position.progress, position.turned_up


class Contest(Protocol):
    pk: int
    code: str


class Audience(ABC, Generic[Row, Reading]):
    """One contest's listeners. `fetch` and `read` run on the database's thread."""

    def __init__(self, contest: Contest) -> None:
        self.key, self.code = contest.pk, contest.code
        self.listeners: set[Any] = set()
        #: Those who get the next reading even if nothing has changed.
        self.asking: set[Any] = set()

    @staticmethod
    @abstractmethod
    def fetch(keys: Collection[int]) -> Mapping[int, Row]:
        """One query for all the contests that have listeners."""

    @abstractmethod
    def read(self, row: Row, present: set[int], /) -> Reading:
        """`present` holds the keys of the players who are listening."""

    @abstractmethod
    async def tell(self, reading: Reading, asking: set[Any], /) -> None: ...


class _Request(NamedTuple):
    """An audience as it was when a reading began. Sockets come and go while that is made."""

    audience: Audience[Any, Any]
    present: set[int]
    asking: set[SiteSocket]


class Broadcaster:
    def __init__(self, audience: type[Audience[Any, Any]], *, interval: float) -> None:
        self._audience, self._interval = audience, interval
        self._audiences: dict[int, Audience[Any, Any]] = {}
        self._task: asyncio.Task[None] | None = None

    def ask(self, contest: Contest, listener: SiteSocket) -> None:
        """Send the listener the next reading, and every change from then on."""
        audience = self._audiences.setdefault(contest.pk, self._audience(contest))
        audience.listeners.add(listener)
        audience.asking.add(listener)
        if self._task is None:
            self._task = asyncio.create_task(self._run())

    def forget(self, contest: Contest, listener: SiteSocket) -> None:
        if audience := self._audiences.get(contest.pk):
            audience.listeners.discard(listener)
            if not audience.listeners:
                del self._audiences[contest.pk]
        if self._task and not self._audiences:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        while True:
            started = time.monotonic()
            requests = [self._request(audience) for audience in self._audiences.values()]
            try:
                results = await database_sync_to_async(self._read_all)(requests)
            except Exception as error:
                results = [_close_code(error)] * len(requests)
            await asyncio.gather(*map(_deliver, requests, results))
            await asyncio.sleep(started + self._interval - time.monotonic())

    def _request(self, audience: Audience[Any, Any]) -> _Request:
        asking, audience.asking = audience.asking, set()
        present = {each.caller.pk for each in audience.listeners if each.caller}
        return _Request(audience, present, asking)

    def _read_all(self, requests: list[_Request]) -> list[object]:
        """Each contest's reading, or else the code with which to close its sockets."""
        rows = self._audience.fetch([request.audience.key for request in requests])
        results = []
        for audience, present, _ in requests:
            key = audience.key
            try:
                results.append(audience.read(rows[key], present) if key in rows else GONE)
            except Exception as error:
                results.append(_close_code(error))
        return results


def _close_code(error: Exception) -> int:
    """The pages will connect again, and one contest's trouble must not silence the others."""
    if isinstance(error, OUTAGES):
        logger.warning("A contest's sockets were closed until the database is back: %s", error)
        return TRY_AGAIN_LATER
    logger.error("A contest could not be read.", exc_info=error)
    return SERVER_FAULT


async def _deliver(request: _Request, result: object) -> None:
    try:
        if isinstance(result, int):
            for listener in list(request.audience.listeners):
                await listener.close(result)
        else:
            await request.audience.tell(result, request.asking)
    except Exception:
        logger.exception("A contest could not be sent.")
