"""Thin HTTP clients, so that what is timed is the server and not the client."""

import asyncio
import gzip
import json
import re
import time
from http.client import HTTPConnection
from typing import Any, Self

from websockets.asyncio.client import ClientConnection, connect

from tests.support.api import RemotePlayer
from tests.support.server import Server


class Refused(Exception):
    pass


def cookie_header(player: RemotePlayer) -> str:
    return "; ".join(f"{name}={value}" for name, value in player.client.cookies.items())


def _headers(player: RemotePlayer) -> dict[str, str]:
    return {
        "Host": "127.0.0.1",
        "Content-Type": "application/json",
        "Accept-Encoding": "gzip",
        "Cookie": cookie_header(player),
        "X-CSRFToken": player.client.cookies["csrftoken"],
    }


class Wire:
    """One player's lasting connection."""

    def __init__(self, server: Server, player: RemotePlayer) -> None:
        self._connection = HTTPConnection("127.0.0.1", server.port)
        self._headers = _headers(player)

    def time(self, path: str, body: Any) -> float:
        """Milliseconds for one POST, which must succeed."""
        content = json.dumps(body).encode()
        start = time.perf_counter()
        self._connection.request("POST", path, content, self._headers)
        reply = self._connection.getresponse()
        reply.read()
        elapsed = time.perf_counter() - start
        if reply.status != 200:
            raise Refused(f"{path} answered {reply.status}")
        return elapsed * 1000


class AsyncWire:
    """The same, for hundreds of players at once."""

    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, headers: str
    ) -> None:
        self._reader, self._writer, self._headers = reader, writer, headers

    @classmethod
    async def open(cls, port: int, player: RemotePlayer) -> Self:
        headers = "".join(f"{name}: {value}\r\n" for name, value in _headers(player).items())
        return cls(*await asyncio.open_connection("127.0.0.1", port), headers)

    @staticmethod
    async def status_of(
        port: int, player: RemotePlayer, method: str, path: str, form: str = ""
    ) -> int:
        """One request on a connection of its own. The reply is read to its end, but not parsed."""
        headers = _headers(player) | {"Connection": "close", "Content-Length": str(len(form))}
        if form:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(f"{method} {path} HTTP/1.1\r\n{head}\r\n{form}".encode())
        reply = await reader.read()
        writer.close()
        return int(reply.split(maxsplit=2)[1])

    def close(self) -> None:
        self._writer.close()

    async def get(self, path: str) -> Any:
        return await self._ask("GET", path, "")

    async def post(self, path: str, body: Any) -> Any:
        return await self._ask("POST", path, json.dumps(body))

    async def _ask(self, method: str, path: str, content: str) -> Any:
        head = f"{method} {path} HTTP/1.1\r\n{self._headers}"
        self._writer.write(f"{head}Content-Length: {len(content)}\r\n\r\n{content}".encode())
        reply = (await self._reader.readuntil(b"\r\n\r\n")).decode().lower()
        received = await self._reader.readexactly(
            int(re.findall(r"content-length: (\d+)", reply)[0])
        )
        if not reply.startswith("http/1.1 20"):
            raise Refused(f"{path} answered {reply.splitlines()[0]}")
        return json.loads(gzip.decompress(received) if "encoding: gzip" in reply else received)


class MoveSocket:
    """One game's socket."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket

    @classmethod
    async def open(cls, port: int, player: RemotePlayer, game_id: str) -> Self:
        url = f"ws://127.0.0.1:{port}/ws/games/{game_id}/"
        headers = {"Cookie": cookie_header(player)}
        return cls(await connect(url, additional_headers=headers, proxy=None, ping_interval=None))

    def close(self) -> None:
        self._socket.transport.close()

    async def post(self, body: Any) -> Any:
        await self._socket.send(json.dumps(body))
        answer = json.loads(await self._socket.recv())
        if answer["status"] != 200:
            raise Refused(f"A move's socket answered {answer['status']}")
        return answer["body"]
