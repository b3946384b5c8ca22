"""The threads that take moves, whether they come by HTTP or by socket."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from django.db import connection

from .instruments import MOVE_SECONDS, REQUESTS_IN_HAND

R = TypeVar("R")

NAME = "move"
#: Load shedding: a move that has queued for this many seconds is refused. That leaves time for one
#: wait on a lock before the board gives up, after eight.
LONGEST_QUEUEING = 5

_in_hand = REQUESTS_IN_HAND.labels(NAME)


@cache
def _threads() -> ThreadPoolExecutor:
    # SQLite takes one writer at a time, and a second would only sleep and try again.
    return ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 2, "play")


async def run(answer: Callable[[], R], *, if_late: Callable[[], R]) -> R:
    arrived = time.monotonic()

    def in_turn() -> R:
        return if_late() if time.monotonic() - arrived > LONGEST_QUEUEING else answer()

    with _in_hand.track_inprogress():
        reply = await asyncio.get_running_loop().run_in_executor(_threads(), in_turn)
    MOVE_SECONDS.observe(time.monotonic() - arrived)
    return reply
