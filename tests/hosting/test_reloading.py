"""`serve --reload`, on a copy of the project that the test can edit."""

import re
import shutil
import sys
from contextlib import suppress

import httpx
import psutil
import pytest
from django.conf import settings

from tests.faults.sites import eventually
from tests.support.server import NO_TLS, ROOT, Server

pytestmark = pytest.mark.once


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_changes_show_and_a_syntax_error_is_survived(tmp_path):
    for name in ("config", "locale", "templates", "static", *settings.INSTALLED_APPS):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("*.nb?"))
    shutil.copy(ROOT / "manage.py", tmp_path)
    # An idle stand-in for the solver's work, which would spend a minute compiling.
    (tmp_path / "coach/worker/loop.py").write_text("def work(seconds): return True\n")
    command = [sys.executable, str(tmp_path / "manage.py")]
    server = Server(command, SPINNERET_SOLVER="on", DATABASE_URL="")
    server.flags = ["--reload"]

    def get(path):
        with suppress(httpx.TransportError):
            return httpx.get(server.url + path, timeout=60, verify=NO_TLS).text
        return ""

    def solvers():
        family = psutil.Process(server.process.pid).children(recursive=True)
        return [each for each in family if "solver_child" in each.cmdline()]

    # Not `with`, which would first copy in compressed static files that this server discards.
    server.start()
    try:
        [first_solver] = eventually(solvers)
        edit(tmp_path / "templates/api/reference.html", "<title>", "<title>Edited ")
        edit(tmp_path / "static/css/reference.css", "body {", ".edited, body {")
        for name in ("reference.html", "reference.css"):
            eventually(lambda name=name: f"{name} changed." in server.log)
        eventually(lambda: "<title>Edited " in get("/api/"))
        links = r"/static/css/reference\.\w+\.css"
        eventually(lambda: any(".edited" in get(url) for url in re.findall(links, get("/api/"))))
        eventually(lambda: is_gone(first_solver))

        edit(tmp_path / "games/models.py", "class Game(", "class Game((")
        eventually(lambda: "SyntaxError" in server.log)
        edit(tmp_path / "core/views.py", "There is nothing at", "Nothing is at")
        edit(tmp_path / "games/models.py", "class Game((", "class Game(")
        eventually(lambda: "Nothing is at" in get("/api/v1/nowhere/"))
        eventually(solvers)
        assert "Another server" not in server.log
    finally:
        family = psutil.Process(server.process.pid).children(recursive=True)
        server.process.terminate()
        status = server.process.wait(60)
        server.__exit__()
    assert status == 0
    eventually(lambda: all(map(is_gone, family)))
