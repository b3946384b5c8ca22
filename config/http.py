"""Serves HTTP with Django's WSGI handler, on lasting threads, inside the ASGI server.

Django's ASGI handler gives each synchronous request a new thread and database connection, and
changes thread around each middleware. That costs more than a whole move does.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from time import monotonic
from typing import Any

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

from .api.errors import unavailable
from .monitoring.instruments import MOVE_SECONDS, REPLIES, REQUESTS_IN_HAND
from .moves import is_move

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

OTHER_THREADS = 6
#: A move that has queued for this many seconds is refused unplayed. Its board is about to give up
#: and send it again, so an overloaded server would otherwise work only on requests nobody awaits.
LONGEST_QUEUEING = 6

_MOVES_IN_HAND, _OTHERS_IN_HAND = map(REQUESTS_IN_HAND.labels, ("move", "other"))


class HttpApplication:
    """Moves have threads of their own, so that no slow page or password check holds one up."""

    def __init__(self) -> None:
        handler: Any = WSGIHandler()
        self._handler = handler
        self._other: Any = WSGIMiddleware(handler, workers=OTHER_THREADS)
        # SQLite takes one writer at a time, and a second would only sleep and try again.
        self._play = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 2, "play")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = await _read_body(receive)
        headers = [
            (name, _without_charset(value) if name == b"content-type" else value)
            for name, value in scope["headers"]
            if name != b"content-length"
        ]
        # WSGI cannot read a body sent in chunks unless it is told the length.
        scope = {**scope, "headers": [*headers, (b"content-length", b"%d" % len(body))]}

        async def receive_body() -> Message:
            return {"type": "http.request", "body": body}

        async def send_counted(message: Message) -> None:
            if "status" in message:
                REPLIES.labels(message["status"]).inc()
            await send(message)

        if is_move(scope["path"]):
            for message in await self._move(scope, body):
                await send_counted(message)
        else:
            with _OTHERS_IN_HAND.track_inprogress():
                await self._other(scope, receive_body, send_counted)

    async def _move(self, scope: Message, body: bytes) -> list[Message]:
        loop, arrived = asyncio.get_running_loop(), monotonic()
        with _MOVES_IN_HAND.track_inprogress():
            reply = await loop.run_in_executor(self._play, self._answer, scope, body, arrived)
        MOVE_SECONDS.observe(monotonic() - arrived)
        return reply

    def _answer(self, scope: Any, body: bytes, arrived: float) -> list[Message]:
        """The whole reply at once. To stream it, a2wsgi would wait on the loop four times."""
        if monotonic() - arrived > LONGEST_QUEUEING:
            return _too_busy()
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (k.encode("latin-1"), v.strip().encode("latin-1")) for k, v in headers
            ]

        stream: Any = BytesIO(body)
        with closing(self._handler(build_environ(scope, stream), start_response)) as response:
            return [start, {"type": "http.response.body", "body": b"".join(response)}]


def _without_charset(content_type: bytes) -> bytes:
    """The site reads UTF-8. Django fails on an odd charset before it can answer with an error."""
    kind, *options = content_type.split(b";")
    return b";".join([kind, *(o for o in options if o.strip().lower().startswith(b"boundary="))])


def _too_busy() -> list[Message]:
    problem = unavailable()
    body = json.dumps({"code": problem.code, "detail": problem.detail}).encode()
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    return [
        {"type": "http.response.start", "status": problem.status, "headers": headers},
        {"type": "http.response.body", "body": body},
    ]


async def _read_body(receive: Receive) -> bytes:
    """The request's body, or enough of it for Django to see that it is too large."""
    body, more = b"", True
    while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return body
