"""Just enough WebDriver to play in Debian's Firefox and WebKit, which Playwright cannot drive.

Firefox speaks WebDriver BiDi by itself. WebKit has a driver for the classic protocol.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx
from websockets.sync.client import connect

from deploy.services import free_port

from .needs import missing
from .server import NO_TLS

PATIENCE = 60


class Browser:
    def open(self, url: str) -> None:
        raise NotImplementedError

    def evaluate(self, expression: str) -> Any:
        raise NotImplementedError

    def perform(self, source: dict[str, Any]) -> None:
        raise NotImplementedError

    def wait_for(self, expression: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not self.evaluate(f"Boolean({expression})"):
            assert time.monotonic() < deadline, f"It never came true that {expression}"
            time.sleep(0.05)

    def drag(self, *points: tuple[float, float]) -> None:
        """Press at the first point and let go at the last. With one point, that is a click."""
        first, *rest = ({"type": "pointerMove", "x": int(x), "y": int(y)} for x, y in points)
        down, up = ({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
        self.perform({"type": "pointer", "id": "mouse", "actions": [first, down, *rest, up]})

    def press(self, key: str) -> None:
        strokes = [{"type": f"key{way}", "value": key} for way in ("Down", "Up")]
        self.perform({"type": "key", "id": "keys", "actions": strokes})


class _Firefox(Browser):
    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        answer = self._ask("script.evaluate", target={"context": self._tab}, **script)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self._ask("input.performActions", context=self._tab, actions=[source])

    def _ask(self, method, **params):
        self._connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._connection.recv(PATIENCE))
        assert reply["type"] == "success", reply
        return reply["result"]


class _WebKit(Browser):
    def __init__(self, client: httpx.Client) -> None:
        self._client, self._path = client, "/session"
        self._path += f"/{self._ask('', capabilities={})['sessionId']}"

    def open(self, url):
        self._ask("/url", url=url)

    def evaluate(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self._ask("/actions", actions=[source])

    def _ask(self, command, **params):
        reply = self._client.post(self._path + command, json=params)
        assert reply.is_success, reply.text
        return reply.json()["value"]


@contextmanager
def firefox() -> Iterator[Browser]:
    program = shutil.which("firefox-esr") or shutil.which("firefox") or missing("Firefox")
    port = free_port()
    with (
        _listening(port, program, "--headless", f"--remote-debugging-port={port}"),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, open_timeout=PATIENCE) as connection,
    ):
        yield _Firefox(connection)


@contextmanager
def webkit() -> Iterator[Browser]:
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        missing("WebKit's driver (webkit2gtk-driver) or Xvfb")
    port = free_port()
    with (
        _listening(port, "xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, verify=NO_TLS) as http,
    ):
        yield _WebKit(http)


@contextmanager
def _listening(port: int, *command: str) -> Iterator[None]:
    """Run a browser with a home folder of its own, and end all of its processes afterwards."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        process = subprocess.Popen(
            command, env=os.environ | {"HOME": home, "TMPDIR": home}, start_new_session=True
        )
        try:
            deadline = time.monotonic() + PATIENCE
            while not _is_open(port):
                assert time.monotonic() < deadline, f"{command[0]} did not start"
                time.sleep(0.1)
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)
            process.wait()


def _is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
