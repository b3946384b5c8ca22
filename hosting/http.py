"""Serves HTTP with Django's WSGI handler, on long-lived threads, inside the ASGI server.

Django's ASGI handler gives each synchronous request a new thread and database connection, and
changes thread around each middleware. That costs more than a whole move does.
"""

import asyncio
import math
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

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

#: How many seconds a thread waits for the event loop to send. Without a limit, a thread that
#: outlived the loop would keep the server from exiting.
SEND_TIMEOUT = 10
#: How long a thread waits for the GIL while costly work is running. Python's default is 5 ms,
#: and a move waits again after each query. At other times, faster switching only wastes time.
SHORT_SWITCH_SECONDS = 0.0002
#: A child that has had no request for this many seconds is ended, and its rate limits with it.
#: Those are counted by the minute, so it must be no less.
CHILD_IDLE_SECONDS = 60
#: A hint takes less time than a child does to start, so one is started only for a hint that comes
#: within this many seconds of the last.
HINTS_APART = 0.5
#: For at most this many seconds, moves go before most requests, and before an account's.
SHORT_LULL, LONG_LULL = 0.15, 1


class HttpApplication:
    """Each kind of work has threads of its own, so that no kind holds another up."""

    def __init__(self) -> None:
        self._answer = WsgiBridge().answer
        self._costly_running, self._usual_switch = 0, sys.getswitchinterval()
        self._hinted_at = -math.inf
        self._other_threads = ThreadPoolExecutor(6, lanes.OTHER)
        self._queues = {
            lanes.ACCOUNT: lanes.FairQueue(at_once=3, longest_wait=120),
            lanes.HINT: lanes.FairQueue(at_once=1, longest_wait=move_lane.LONGEST_QUEUEING),
            lanes.COSTLY: lanes.FairQueue(at_once=1, longest_wait=60),
        }
        self._threads = {
            name: ThreadPoolExecutor(queue.at_once, name) for name, queue in self._queues.items()
        }
        self._children = {
            name: RequestProcess(CHILD_IDLE_SECONDS) for name in (lanes.HINT, lanes.COSTLY)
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
            return await send_all(await move_lane.run(move, refusal=refusal))

        request = scope, body, send_early
        with REQUESTS_IN_HAND.labels(name).track_inprogress():
            try:
                if name == lanes.OTHER:
                    await move_lane.lull(at_most=SHORT_LULL)
                    rest = await loop.run_in_executor(self._other_threads, self._answer, *request)
                else:
                    async with self._queues[name].turn(*_caller(scope)):
                        rest = await self._answer_in_lane(name, *request)
            except lanes.ShareUsed:
                rest = _refusal(scope, too_fast)
            except (lanes.LaneFull, ProcessDied):
                rest = _refusal(scope, busy)
        await send_all(rest)

    async def _answer_in_lane(
        self, name: str, scope: Message, body: bytes, send_early: SendEarly
    ) -> list[Message]:
        run = partial(asyncio.get_running_loop().run_in_executor, self._threads[name])
        child = self._children.get(name)
        is_lone_hint = name == lanes.HINT and time.monotonic() > self._hinted_at + HINTS_APART
        if child and (child.is_running or not is_lone_hint):
            return await run(child.answer, scope, body, send_early)
        await move_lane.lull(at_most=SHORT_LULL if is_lone_hint else LONG_LULL)
        with self._sharing_the_gil():
            reply = await run(self._answer, scope, body, send_early)
        if is_lone_hint:
            self._hinted_at = time.monotonic()
        return reply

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


def _caller(scope: Message) -> tuple[str, str]:
    """The address, and the token or cookies, which tell its players apart without a query."""
    headers = dict(scope["headers"])
    proof = headers.get(b"authorization", b"") + headers.get(b"cookie", b"")
    return (scope.get("client") or [""])[0], proof.decode("latin-1")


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
