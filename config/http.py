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
#: A long reply is sent in parts of about this many bytes.
CHUNK = 64 * 1024
#: In seconds. A thread then takes the loop to have stopped, and so lets the server exit.
STALLED = 10
#: A move that has queued for this many seconds is refused unplayed. Its board is about to give up
#: and send it again, so an overloaded server would otherwise work only on requests nobody awaits.
LONGEST_QUEUEING = 6

_MOVES_IN_HAND, _OTHERS_IN_HAND = map(REQUESTS_IN_HAND.labels, ("move", "other"))


class HttpApplication:
    """Moves have threads of their own, so that no slow page or password check holds one up."""

    def __init__(self) -> None:
        self._handler: Any = WSGIHandler()
        self._other = ThreadPoolExecutor(OTHER_THREADS, "request")
        # SQLite takes one writer at a time, and a second would only sleep and try again.
        self._play = ThreadPoolExecutor(1 if connection.vendor == "sqlite" else 2, "play")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = await _read_body(receive)
        loop, arrived, is_play = asyncio.get_running_loop(), monotonic(), is_move(scope["path"])

        async def send_all(messages: list[Message]) -> None:
            for message in messages:
                if "status" in message:
                    REPLIES.labels(message["status"]).inc()
                await send(message)

        def send_early(messages: list[Message]) -> None:
            asyncio.run_coroutine_threadsafe(send_all(messages), loop).result(STALLED)

        def answer() -> list[Message]:
            if is_play and monotonic() - arrived > LONGEST_QUEUEING:
                return _too_busy()
            return self._answer(_environ(scope, body), send_early)

        with (_MOVES_IN_HAND if is_play else _OTHERS_IN_HAND).track_inprogress():
            rest = await loop.run_in_executor(self._play if is_play else self._other, answer)
        if is_play:
            MOVE_SECONDS.observe(monotonic() - arrived)
        await send_all(rest)

    def _answer(self, environ: Any, send_early: Callable[[list[Message]], None]) -> list[Message]:
        """The reply, or the end of a long one. Each wait on the loop costs a change of thread."""
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (k.encode("latin-1"), v.strip().encode("latin-1")) for k, v in headers
            ]

        unsent, body = [start], bytearray()
        with closing(self._handler(environ, start_response)) as response:
            for chunk in response:
                if len(body) >= CHUNK:
                    send_early([*unsent, _body(body, more=True)])
                    unsent, body = [], bytearray()
                body += chunk
        return [*unsent, _body(body)]


def _environ(scope: Message, body: bytes) -> Any:
    headers = [
        (name, _without_charset(value) if name == b"content-type" else value)
        for name, value in scope["headers"]
        if name != b"content-length"
    ]
    # WSGI cannot read a body sent in chunks unless it is told the length.
    headers.append((b"content-length", b"%d" % len(body)))
    measured: Any = {**scope, "headers": headers}
    stream: Any = BytesIO(body)
    return build_environ(measured, stream)


def _body(content: bytes | bytearray, *, more: bool = False) -> Message:
    return {"type": "http.response.body", "body": bytes(content), "more_body": more}


def _without_charset(content_type: bytes) -> bytes:
    """The site reads UTF-8. Django fails on an odd charset before it can answer with an error."""
    kind, *options = content_type.split(b";")
    return b";".join([kind, *(o for o in options if o.strip().lower().startswith(b"boundary="))])


def _too_busy() -> list[Message]:
    problem = unavailable()
    body = json.dumps({"code": problem.code, "detail": problem.detail}).encode()
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    start: Message = {"type": "http.response.start", "status": problem.status, "headers": headers}
    return [start, _body(body)]


async def _read_body(receive: Receive) -> bytes:
    """The request's body, or enough of it for Django to see that it is too large."""
    body, more = b"", True
    while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return body
