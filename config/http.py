"""Serves HTTP with Django's WSGI handler, on lasting threads, inside the ASGI server.

Django's ASGI handler gives each synchronous request a new thread and database connection, and
changes thread around each middleware. That costs more than a whole move does.
"""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import Any

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

OTHER_THREADS = 6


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
        # WSGI cannot read a body sent in chunks unless it is told the length.
        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        scope = {**scope, "headers": [*headers, (b"content-length", b"%d" % len(body))]}

        if scope["path"].endswith("/actions/"):
            loop = asyncio.get_running_loop()
            for message in await loop.run_in_executor(self._play, self._answer, scope, body):
                await send(message)
            return

        async def receive_body() -> Message:
            return {"type": "http.request", "body": body}

        await self._other(scope, receive_body, send)

    def _answer(self, scope: Any, body: bytes) -> list[Message]:
        """The whole reply at once. To stream it, a2wsgi would wait on the loop four times."""
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (k.encode("latin-1"), v.strip().encode("latin-1")) for k, v in headers
            ]

        stream: Any = BytesIO(body)
        with closing(self._handler(build_environ(scope, stream), start_response)) as response:
            return [start, {"type": "http.response.body", "body": b"".join(response)}]


async def _read_body(receive: Receive) -> bytes:
    """The request's body, or enough of it for Django to see that it is too large."""
    body, more = b"", True
    while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return body
