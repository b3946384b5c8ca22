"""The solver's own process, beside real servers."""

import os
import signal
import subprocess
import time
from pathlib import Path

import pytest

from games.solver import warm_up
from tests.support.api import RemotePlayer
from tests.support.duels import RIGGED, scaled_site
from tests.support.server import Server

pytestmark = [
    pytest.mark.long,
    pytest.mark.plain,
    pytest.mark.skipif(not Path("/proc/self/maps").exists(), reason="Linux's /proc is missing."),
]


def eventually(find):
    deadline = time.monotonic() + 90
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def status(pid):
    """A process's state, its parent, and so on. One that has gone reads as a zombie."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["Z", "0"]


def children(parent):
    pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
    return {pid for pid in pids if status(pid)[1] == str(parent)}


def has_numba(pid):
    return "/numba/" in Path(f"/proc/{pid}/maps").read_text()


def coached(player, game):
    question = player.post(f"games/{game['id']}/coach/").body
    return eventually(lambda: player.get(f"questions/{question['id']}/").body.get("answer"))


def test_an_embedded_server_keeps_one_child_which_dies_with_it():
    warm_up()
    with Server(SPINNERET_SOLVER="on", SPINNERET_THROTTLE="off") as server:
        player = RemotePlayer(server.url)
        eventually(lambda: player.post("daily/spider-1/").body["winnable"])
        (child,) = children(server.process.pid)
        assert os.getpriority(os.PRIO_PROCESS, child) > os.getpriority(os.PRIO_PROCESS, 0)
        assert has_numba(child)

        os.kill(child, signal.SIGKILL)
        game = player.deal()
        assert player.play(game, *coached(player, game)["line"])["status"] == "won"
        assert not has_numba(server.process.pid)

        (successor,) = children(server.process.pid)
        server.kill()
        eventually(lambda: status(successor)[0] == "Z")


def test_the_child_ends_when_idle_and_a_question_starts_another():
    warm_up()
    with Server(**RIGGED | {"DJANGO_SETTINGS_MODULE": "tests.support.drowsy"}) as server:
        player = RemotePlayer(server.url)
        for _ in range(2):
            assert coached(player, player.deal())["verdict"] == "winnable"
            eventually(lambda: not children(server.process.pid))
        assert not has_numba(server.process.pid)
        assert "The solver stopped" not in server.log


def test_a_scaled_site_leaves_the_solving_to_its_own_worker():
    warm_up()
    with scaled_site(SPINNERET_SOLVER="on") as site:
        server = site.servers[0]
        command = [*server.command, "worker", "--solver"]
        with subprocess.Popen(command, env=server.environment) as worker:
            try:
                player = RemotePlayer(server.url)
                assert coached(player, player.deal())["verdict"] == "winnable"
                pids = (worker.pid, site.worker.pid, server.process.pid)
                assert [has_numba(pid) for pid in pids] == [True, False, False]
                assert not children(server.process.pid)
            finally:
                worker.kill()
