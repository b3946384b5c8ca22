"""Starts a site's processes by forking one that has done the importing, which is most of a start.

Each child runs the real command, and opens its own database, Redis, port and event loop.
"""

import gc
import json
import os
import signal
import subprocess
import sys
import threading
import time
import traceback
from importlib import import_module

_LIBRARIES = [
    "a2wsgi",
    "autobahn.twisted.websocket",
    "channels.auth",
    "channels_redis.core",
    "django.core.management.commands.migrate",
    "django.db.models.sql.compiler",
    "config.sockets",
    "twisted.internet.asyncioreactor",
    "twisted.internet.endpoints",
    "twisted.web.http",
    "whitenoise.storage",
]


class Launcher:
    def __init__(self, environment, folder):
        with (folder / "log").open("a") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-m", __name__],
                env=environment,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )

    def ask(self, *request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def close(self):
        self._process.communicate()


class Child:
    """As much of `Popen` as the tests use."""

    def __init__(self, launcher, arguments):
        self._launcher, self.returncode = launcher, None
        self.pid = launcher.ask("fork", *arguments)

    def poll(self):
        if self.returncode is None:
            self.returncode = self._launcher.ask("poll", self.pid)
        return self.returncode

    def kill(self):
        # Until it has been polled, a dead child keeps its id.
        if self.returncode is None:
            os.kill(self.pid, signal.SIGKILL)

    def wait(self):
        while self.poll() is None:
            time.sleep(0.002)


def _load():
    import django
    from django.conf import settings
    from django.db import connections
    from django.db.migrations.loader import MigrationLoader
    from django.urls import get_resolver
    from django.utils.module_loading import import_string

    django.setup()
    for name in _LIBRARIES:
        import_module(name)
    for name in settings.MIDDLEWARE:
        import_string(name)
    MigrationLoader(None)
    assert get_resolver().reverse_dict
    assert "twisted.internet.reactor" not in sys.modules
    assert threading.active_count() == 1
    assert not any(each.connection for each in connections.all())
    gc.freeze()
    gc.set_threshold(20_000)


def _become(arguments):
    from config.cli import main

    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.argv = ["spinneret", *arguments, "--skip-checks"]
    try:
        main()
    except BaseException:
        traceback.print_exc()
    os._exit(1)


def _serve_requests():
    children = set()
    for verb, *arguments in map(json.loads, sys.stdin):
        if verb == "fork":
            answer = os.fork() or _become(arguments)
            children.add(answer)
        else:
            pid, status = os.waitpid(arguments[0], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if pid else None
            children.discard(pid)
        print(json.dumps(answer), flush=True)
    for pid in children:
        os.kill(pid, signal.SIGKILL)
        os.waitpid(pid, 0)


if __name__ == "__main__":
    _load()
    _serve_requests()
