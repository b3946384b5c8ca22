"""Daphne, run inside this process."""

from collections.abc import Callable
from typing import Any

from daphne import server
from daphne.endpoints import build_endpoint_description_strings


class Server(server.Server):  # type: ignore[misc]
    """Says where it listens once it does, and keeps the reason if it cannot."""

    def __init__(
        self, application: Any, host: str, port: int, *, on_listening: Callable[[str], None]
    ) -> None:
        endpoints = build_endpoint_description_strings(host=host, port=port)
        super().__init__(application, [f"{endpoint}:backlog=1024" for endpoint in endpoints])
        self.on_listening = on_listening
        self.failure = ""

    def listen_success(self, port: Any) -> None:
        address = port.getHost()
        host = f"[{address.host}]" if ":" in address.host else address.host
        self.on_listening(f"http://{host}:{address.port}/")

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()
