"""Daphne, run inside this process."""

import gc
import socket
from typing import Any

from daphne.server import Server
from twisted.internet import reactor

#: A frame larger than this closes its socket before it is read.
LARGEST_FRAME = 4096


def listen(host: str, port: int, *, shared: bool) -> socket.socket:
    """With `shared`, other servers may listen on the same port, and take turns."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=1024, reuse_port=shared)
    listener.setblocking(False)
    return listener


def serve(application: Any, listener: socket.socket) -> None:
    def adopt() -> None:
        reactor.adoptStreamPort(listener.fileno(), listener.family, server.http_factory)

    server = Server(
        application,
        # Daphne insists on an endpoint, but can name only an IPv4 socket that is already open.
        endpoints=["the listener"],
        ready_callable=adopt,
        websocket_max_message_size=LARGEST_FRAME,
        websocket_max_frame_size=LARGEST_FRAME,
    )
    server.endpoints = []
    # What start-up made lasts for good, so the collector need not look through it again and again.
    gc.freeze()
    gc.set_threshold(20_000)
    server.run()
