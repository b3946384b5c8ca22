"""Daphne, run inside this process."""

import gc
import socket
import sys
from contextlib import suppress
from contextvars import Context
from io import BytesIO
from typing import Any

from django.conf import settings
from twisted.internet import asyncioreactor

if sys.platform != "win32":
    import uvloop

    # Before Daphne is imported, or it would choose the standard library's slower loop.
    asyncioreactor.install(uvloop.new_event_loop())  # type: ignore[no-untyped-call]

from autobahn.exception import Disconnected
from daphne.http_protocol import WebRequest
from daphne.server import Server
from twisted.internet import reactor

from .files import allow_many_connections

#: A larger message closes its socket before it is read. Autobahn holds what the server sends to
#: this as well, so it has room for the fullest race.
LARGEST_MESSAGE = 128 * 1024
#: A body that is too large is still heard out, so that its sender can be told; but only this far.
HANG_UP_AFTER = 16 * 2**20
#: A garbage collection stops every move: with a thousand sockets, a full one takes 200 ms or more.
#: Python's (700, 10, 10) mean one every few seconds, and these, minutes. They also keep the
#: middle generation small, which would otherwise take 15 ms.
COLLECTION_THRESHOLDS = (700, 2, 900)


class Request(WebRequest):  # type: ignore[misc]
    """Twisted would keep a body of any size, and parse forms and cookies, as Django does."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)
        self._received = 0

    def parseCookies(self) -> None:
        pass

    def gotLength(self, length: int | None) -> None:
        self.content = BytesIO()

    def handleContentChunk(self, data: bytes) -> None:
        # Just enough is kept for Django to see that there is too much.
        if self._received <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            self.content.write(data)
        self._received += len(data)
        if self._received > HANG_UP_AFTER:
            self.transport.abortConnection()


class QuietServer(Server):  # type: ignore[misc]
    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        """Daphne drops a message for a socket that has closed, but raises if it is closing."""
        with suppress(Disconnected):
            await super().handle_reply(protocol, message)


def listen(host: str, port: int, *, shared: bool) -> socket.socket:
    """With `shared`, other servers may listen on the same port, and take turns."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=1024, reuse_port=shared)
    listener.setblocking(False)
    return listener


def serve(application: Any, listener: socket.socket) -> None:
    def adopt() -> None:
        factory, build = server.http_factory, server.http_factory.buildProtocol

        def build_with_our_requests(address: Any) -> Any:
            protocol = build(address)
            protocol.requestFactory = Request
            return protocol

        factory.buildProtocol = build_with_our_requests
        reactor.adoptStreamPort(listener.fileno(), listener.family, factory)

    server = QuietServer(
        application,
        # Daphne insists on an endpoint, but can name only an IPv4 socket that is already open.
        endpoints=["the listener"],
        ready_callable=adopt,
        websocket_max_message_size=LARGEST_MESSAGE,
        websocket_max_frame_size=LARGEST_MESSAGE,
    )
    server.endpoints = []
    allow_many_connections()
    # What start-up made lasts for good, so the collector need not look through it again and again.
    gc.freeze()
    gc.set_threshold(*COLLECTION_THRESHOLDS)
    # Start-up leaves a context variable for each URL resolver. Every socket would get a copy of
    # each, which asgiref would make afresh for all of its queries.
    Context().run(server.run)
