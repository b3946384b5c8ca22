"""`serve --reload`: an ordinary server in a child process, restarted whenever a file changes.

Django's reloader does the watching. Its `run_with_reloader` is not used, because under any command
but `runserver` it would exit for good at the first syntax error in a model.
"""

import os
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import Any

from django.conf import settings
from django.utils import autoreload

ROOT = Path(__file__).resolve().parents[1]
_ASSETS = {"templates": "**/*.*", "static": "**/*.*", "locale": "**/*.po"}
_STOP_SECONDS = 10


def run() -> None:
    """Returns on Ctrl-C or SIGTERM. A server that has failed is started again at a change."""
    reloader, changed = autoreload.StatReloader(), Event()
    for package in ("config", *settings.INSTALLED_APPS):
        reloader.watch_dir(ROOT / package, "**/*.py")
    for folder, pattern in _ASSETS.items():
        reloader.watch_dir(settings.ASSETS_DIR / folder, pattern)

    def note_change(file_path: Path, **kwargs: Any) -> bool:
        print(f"{file_path} changed.", flush=True)
        changed.set()
        # This tells Django that the change is handled, so that it does not end this process.
        return True

    autoreload.file_changed.connect(note_change)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    command = autoreload.get_child_arguments()
    environment = os.environ | {autoreload.DJANGO_AUTORELOAD_ENV: "true"}
    scans = reloader.tick()
    # The first scan only notes each file's time.
    next(scans)
    with suppress(KeyboardInterrupt):
        while True:
            changed.clear()
            server = subprocess.Popen(command, env=environment)  # noqa: S603
            try:
                while not changed.is_set():
                    next(scans)
            finally:
                _stop(server)


def _stop(server: "subprocess.Popen[bytes]") -> None:
    """Its exit frees the port and the data folder's lock, and ends its own children."""
    server.terminate()
    try:
        server.wait(_STOP_SECONDS)
    except subprocess.TimeoutExpired:
        server.kill()
        server.wait()
