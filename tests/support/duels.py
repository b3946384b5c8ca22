"""Duels on a running server."""

import json
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from websockets.sync.client import ClientConnection, connect

from deploy.services import NotInstalled, Postgres, Redis
from tests.games.engine.wins import winning_game

from .api import Player, RemotePlayer
from .needs import missing
from .server import ROOT, Server

RIGGED = {
    "DJANGO_SETTINGS_MODULE": "tests.support.rigged",
    "PYTHONPATH": str(ROOT),
    "SPINNERET_THROTTLE": "off",
}

#: The plays that win a rigged deal: five deals, and then twelve moves for each run.
WIN = winning_game("spider-1")[1]


def up_to_run(runs: int) -> Any:
    return WIN[: 5 + 12 * runs]


def game_of(player: Player, duel: Any) -> Any:
    return player.look({"id": look(player, duel)["game"]})


def look(player: Player, duel: Any) -> Any:
    return player.get(f"duels/{duel['code']}/").body


def invite(player: Player, **terms: Any) -> Any:
    return player.post("duels/", {"mode": "friend", **terms}).body


def join(player: Player, duel: Any, **terms: Any) -> Any:
    return player.post(f"duels/{duel['code']}/join/", terms)


def friends(host: Player, guest: Player, **terms: Any) -> Any:
    return join(guest, invite(host, **terms), **terms).body


def leave_duel(player: Player) -> None:
    """Resign whatever duel the player is in, so that they can start another."""
    duel = player.post("duels/", {"mode": "online"}).body
    player.post(f"duels/{duel.get('duel', duel['code'])}/resign/")


def sleep_until(moment: str, plus: float = 0.02) -> None:
    time.sleep(max((datetime.fromisoformat(moment) - datetime.now(UTC)).total_seconds() + plus, 0))


def open_socket(player: RemotePlayer, path: str, **options: Any) -> ClientConnection:
    cookies = "; ".join(f"{name}={value}" for name, value in player.client.cookies.items())
    url = str(player.client.base_url.join(path)).replace("http", "ws", 1)
    return connect(url, additional_headers={"Cookie": cookies}, proxy=None, **options)


def hear(
    socket: ClientConnection, wanted: Callable[[Any], Any] = bool, patience: float = 30
) -> Any:
    """The first message from now on that is wanted."""
    deadline = time.monotonic() + patience
    while not wanted(message := json.loads(socket.recv(deadline - time.monotonic()))):
        pass
    return message


@contextmanager
def background(server: Server, command: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([*server.command, command], env=server.environment) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def services() -> Iterator[tuple[Postgres, Redis]]:
    with ExitStack() as stack:
        enter = stack.enter_context
        try:
            postgres = enter(Postgres(Path(enter(tempfile.TemporaryDirectory()))))
            redis = enter(Redis())
        except NotInstalled:
            missing("PostgreSQL or Redis, for the tests of the scaled mode,")
        yield postgres, redis


@contextmanager
def scaled_site(**environment: str) -> Iterator[SimpleNamespace]:
    """PostgreSQL, Redis, two Daphnes on different ports, a worker and beat."""
    with ExitStack() as stack:
        enter = stack.enter_context
        postgres, redis = enter(services())
        first = enter(
            Server(DATABASE_URL=postgres.url, REDIS_URL=redis.url, **RIGGED | environment)
        )
        worker = enter(background(first, "worker"))
        enter(background(first, "beat"))
        second = enter(first.twin())
        yield SimpleNamespace(
            servers=(first, second), postgres=postgres, redis=redis, worker=worker
        )
