"""The threads that take moves, whether they come by HTTP or by socket."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, NamedTuple, TypeVar

from django.db import OperationalError, close_old_connections, connection, transaction

from .instruments import MOVE_SECONDS, REQUESTS_IN_HAND

logger = logging.getLogger(__name__)

R = TypeVar("R")

NAME = "move"
#: Load shedding: a move that has queued for this many seconds is refused. That leaves time for one
#: wait on a lock before the board gives up, after eight.
LONGEST_QUEUEING = 5
#: A group of moves holds the write lock, so after this many seconds it takes no more.
LONGEST_GROUP = 0.008


class _Move(NamedTuple):
    play: Callable[[], Any]
    refusal: Callable[[], Any]
    reply: asyncio.Future[Any]


_ungrouped: deque[_Move] = deque()
_unanswered: set[asyncio.Future[Any]] = set()
REQUESTS_IN_HAND.labels(NAME).set_function(lambda: len(_unanswered))


@cache
def _has_one_writer() -> bool:
    return connection.vendor == "sqlite"


@cache
def _threads() -> ThreadPoolExecutor:
    # Where there is one writer at a time, a second would only sleep and try again.
    return ThreadPoolExecutor(1 if _has_one_writer() else 2, "play")


async def run(answer: Callable[[], R], *, refusal: Callable[[], R]) -> R:
    """For a request, which looks after its own transaction and connection."""
    play = _unless_late(answer, refusal)
    return await _wait_for(asyncio.get_running_loop().run_in_executor(_threads(), play))


async def run_in_group(answer: Callable[[], R], *, refusal: Callable[[], R]) -> R:
    """Group commit: on SQLite, moves that are waiting together share one sync to disk.

    None is answered until that is done. If it fails, each gets its `refusal`.
    """
    reply: asyncio.Future[R] = asyncio.Future()
    _ungrouped.append(_Move(_unless_late(answer, refusal), refusal, reply))
    _threads().submit(_play_next_group)
    return await _wait_for(reply)


async def lull(*, at_most: float) -> None:
    """Wait until the moves have caught up, so that other work takes only the time they leave."""
    until = time.monotonic() + at_most
    while _unanswered and time.monotonic() < until:
        await asyncio.sleep(0.005)


def _unless_late(answer: Callable[[], R], refusal: Callable[[], R]) -> Callable[[], R]:
    latest = time.monotonic() + LONGEST_QUEUEING
    return lambda: refusal() if time.monotonic() > latest else answer()


async def _wait_for(reply: asyncio.Future[R]) -> R:
    _unanswered.add(reply)
    try:
        with MOVE_SECONDS.time():
            return await reply
    finally:
        _unanswered.remove(reply)


def _play_next_group() -> None:
    """Called once for each move, which an earlier group may have taken by now."""
    if group := _take():
        is_shared = _ungrouped and _has_one_writer()
        replies = _play_together(group) if is_shared else [_try(group[0].play)]
        # The loop is woken once for them all, since each waking hands it the GIL.
        group[0].reply.get_loop().call_soon_threadsafe(_deliver, group, replies)
    # Taking a connection from the pool costs a round trip, so one that works serves a whole queue.
    if connection.errors_occurred or not _ungrouped:
        close_old_connections()


def _deliver(group: list[_Move], replies: list[Any]) -> None:
    for (_, _, future), reply in zip(group, replies, strict=True):
        if not future.cancelled():
            (future.set_exception if isinstance(reply, Exception) else future.set_result)(reply)


def _play_together(group: list[_Move]) -> list[Any]:
    """Adds to `group` as it goes."""
    replies = []
    try:
        with transaction.atomic():
            until = time.monotonic() + LONGEST_GROUP
            for move in group:
                replies.append(_try(move.play))
                # After some errors, such as a full disk, SQLite drops the whole transaction.
                if transaction.get_rollback():
                    raise OperationalError("The transaction was lost.")
                if time.monotonic() < until:
                    group += _take()
    except Exception:
        logger.exception("A group of %d moves could not be saved.", len(group))
        return [_try(move.refusal) for move in group]
    return replies


def _try(call: Callable[[], Any]) -> Any:
    """An error is its own move's reply, and no other's."""
    try:
        return call()
    except Exception as error:
        return error


def _take() -> list[_Move]:
    """The next move that is still wanted, if there is one."""
    try:
        while (move := _ungrouped.popleft()).reply.cancelled():
            pass
    except IndexError:
        return []
    return [move]
