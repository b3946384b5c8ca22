"""Serves HTTP with Django's WSGI handler, on lasting threads, inside the ASGI server.

Django's ASGI handler gives each synchronous request a new thread and database connection, and
changes thread around each middleware. That costs more than a whole move does.
"""

from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

PLAY_THREADS, OTHER_THREADS = 2, 6


class HttpApplication:
    """Moves have threads of their own, so that no slow page or password check holds one up."""

    def __init__(self) -> None:
        handler: Any = WSGIHandler()
        self._play: Any = WSGIMiddleware(handler, workers=PLAY_THREADS)
        self._other: Any = WSGIMiddleware(handler, workers=OTHER_THREADS)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = await _read_body(receive)

        async def receive_body() -> Message:
            return {"type": "http.request", "body": body}

        # WSGI cannot read a body sent in chunks unless it is told the length.
        headers = [header for header in scope["headers"] if header[0] != b"content-length"]
        headers.append((b"content-length", b"%d" % len(body)))
        threads = self._play if scope["path"].endswith("/actions/") else self._other
        await threads({**scope, "headers": headers}, receive_body, send)


async def _read_body(receive: Receive) -> bytes:
    """The request's body, or enough of it for Django to see that it is too large."""
    body, more = b"", True
    while more and len(body) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        message = await receive()
        body += message.get("body", b"")
        more = message.get("more_body", False)
    return body
