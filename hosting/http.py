"""Serves HTTP with Django's WSGI handler, on long-lived threads, inside the ASGI server.

Django's ASGI handler gives each synchronous request a new thread and database connection, and
changes thread around each middleware. That costs more than a whole move does.
"""

import asyncio
import math
import os
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from django.conf import settings
from django.utils import translation

from core import move_lane, outages
from core.api.errors import Problem, busy, too_fast, unavailable
from core.instruments import REPLIES, REQUESTS_IN_HAND
from core.languages import language_of

from . import lanes
from .request_process import ProcessDied, RequestProcess
from .wsgi_bridge import Message, SendEarly, WsgiBridge, whole_reply

Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Answer = Callable[[Message, bytes, SendEarly], list[Message]]

OTHER_THREADS = 6
#: Hashing releases the GIL, so each of these takes a whole core.
PASSWORD_THREADS = min(max((os.cpu_count() or 1) // 2, 1), 3)
#: How many seconds a thread waits for the event loop to send. Without a limit, a thread that
#: outlived the loop would keep the server from exiting.
SEND_TIMEOUT = 10
#: How long a thread waits for the GIL while costly work is running. Python's default is 5 ms,
#: and a move waits again after each query. At other times, faster switching only wastes time.
SHORT_SWITCH_SECONDS = 0.0002
#: The share of the server's own time that hints may take, and how much of it at one go.
HINT_SHARE, HINT_BURST_SECONDS = 0.03, 0.15


class Lane(NamedTuple):
    threads: ThreadPoolExecutor
    answer: Answer
    queue: lanes.FairQueue | None = None


def _queued(name: str, answer: Answer, *, threads: int = 1, longest_wait: float) -> Lane:
    queue = lanes.FairQueue(at_once=threads, longest_wait=longest_wait)
    return Lane(ThreadPoolExecutor(threads, name), answer, queue)


class HttpApplication:
    """Each kind of work has threads of its own, so that no kind holds another up."""

    def __init__(self) -> None:
        self._answer = answer = WsgiBridge().answer
        self._next_hint_at, self._hint_process = -math.inf, RequestProcess()
        self._costly_running, self._usual_switch = 0, sys.getswitchinterval()
        self._lanes = {
            lanes.OTHER: Lane(ThreadPoolExecutor(OTHER_THREADS, "request"), answer),
            lanes.HINT: _queued("hint", self._answer_hint, longest_wait=move_lane.LONGEST_QUEUEING),
            lanes.PASSWORD: _queued("password", answer, threads=PASSWORD_THREADS, longest_wait=120),
            lanes.SLOW: _queued("slow", answer, threads=2, longest_wait=60),
            lanes.COSTLY: _queued("costly", RequestProcess().answer, longest_wait=60),
            lanes.EXPORT: _queued("export", RequestProcess().answer, longest_wait=60),
        }

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = await _read_body(receive)
        loop = asyncio.get_running_loop()
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        name = lanes.lane_of(scope["method"], path)

        async def send_all(messages: list[Message]) -> None:
            for message in messages:
                if "status" in message:
                    REPLIES.labels(message["status"]).inc()
                await send(message)

        def send_early(messages: list[Message]) -> None:
            asyncio.run_coroutine_threadsafe(send_all(messages), loop).result(SEND_TIMEOUT)

        if name == lanes.MOVE:
            move = partial(self._answer, scope, body, send_early)
            refusal = partial(_refusal, scope, unavailable)
            return await send_all(await move_lane.run(move, if_late=refusal))

        lane = self._lanes[name]
        answer = partial(lane.answer, scope, body, send_early)
        with REQUESTS_IN_HAND.labels(name).track_inprogress():
            try:
                if lane.queue is None:
                    rest = await loop.run_in_executor(lane.threads, answer)
                else:
                    async with lane.queue.turn(*_caller(scope)):
                        with self._sharing_the_gil():
                            rest = await loop.run_in_executor(lane.threads, answer)
            except lanes.ShareUsed:
                rest = _refusal(scope, too_fast)
            except (lanes.LaneFull, ProcessDied):
                rest = _refusal(scope, busy)
        await send_all(rest)

    @contextmanager
    def _sharing_the_gil(self) -> Iterator[None]:
        self._costly_running += 1
        sys.setswitchinterval(SHORT_SWITCH_SECONDS)
        try:
            yield
        finally:
            self._costly_running -= 1
            if not self._costly_running:
                sys.setswitchinterval(self._usual_switch)

    def _answer_hint(self, scope: Message, body: bytes, send_early: SendEarly) -> list[Message]:
        """A hint is pure Python, so it gets a share of this process's time: a token bucket.

        Beyond that share it goes to a child, which a quiet site therefore never has to start.
        """
        now = time.monotonic()
        if now < self._next_hint_at:
            return self._hint_process.answer(scope, body, send_early)
        began = time.thread_time()
        reply = self._answer(scope, body, send_early)
        earliest = max(self._next_hint_at, now - HINT_BURST_SECONDS / HINT_SHARE)
        self._next_hint_at = earliest + (time.thread_time() - began) / HINT_SHARE
        return reply


def _caller(scope: Message) -> tuple[str, str]:
    """The address, and the cookies, which tell its players apart without asking the database."""
    cookies = dict(scope["headers"]).get(b"cookie", b"")
    return (scope.get("client") or [""])[0], cookies.decode("latin-1")


def _refusal(scope: Message, problem: Callable[[], Problem]) -> list[Message]:
    with translation.override(language_of(scope)):
        response = outages.try_again(problem(), path=scope["path"], method=scope["method"])
    return whole_reply(response.status_code, dict(response.items()), response.content)


async def _read_body(receive: Receive) -> bytes:
    """The request's body, or enough of it for Django to see that it is too large."""
    body, more = b"", True
    while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return body
