"""A thin HTTP client, so that what is timed is the server and not the client."""

import json
import time
from http.client import HTTPConnection
from typing import Any

from tests.support.api import RemotePlayer
from tests.support.server import Server


class Wire:
    """One player's lasting connection."""

    def __init__(self, server: Server, player: RemotePlayer) -> None:
        cookies = player.client.cookies
        self._connection = HTTPConnection("127.0.0.1", server.port)
        self._headers = {
            "Content-Type": "application/json",
            "Accept-Encoding": "gzip",
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "X-CSRFToken": cookies["csrftoken"],
        }

    def time(self, path: str, body: Any) -> float:
        """Milliseconds for one POST, which must succeed."""
        content = json.dumps(body).encode()
        start = time.perf_counter()
        self._connection.request("POST", path, content, self._headers)
        reply = self._connection.getresponse()
        reply.read()
        elapsed = time.perf_counter() - start
        if reply.status != 200:
            raise RuntimeError(f"{path} answered {reply.status}")
        return elapsed * 1000
