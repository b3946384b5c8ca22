"""The real site, in a process of its own, with data of its own."""

import copy
import fcntl
import os
import secrets
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import httpx
import psycopg

from config.environment import KEY_FILE
from deploy.services import free_port

ROOT = Path(__file__).parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))

# Never used on plain HTTP, but each client would otherwise load every certificate for one.
NO_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

# Migrating and compressing the static files take seconds, so a run does them once, in this folder.
# pytest's workers inherit its name from the process that starts them.
_SCRATCH = tempfile.TemporaryDirectory(prefix="spinneret-template-")
_TEMPLATE = Path(os.environ.setdefault("TEST_SITE_TEMPLATE", _SCRATCH.name))


def _prepared_site() -> Path:
    site = _TEMPLATE / "site"
    with (_TEMPLATE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (site / "static.sha256").exists():
            server = Server(SPINNERET_DATA_DIR=str(site), DATABASE_URL="")
            server.manage("prepare")
    return site


class Server:
    """Runs `spinneret serve`. If `DATABASE_URL` is set, it gets a new database on that server."""

    def __init__(self, command: Sequence[str] = MANAGE, **environment: str) -> None:
        self.command = command
        self.port = free_port()
        self.flags: list[str] = []
        self._folder = tempfile.TemporaryDirectory(prefix="spinneret-server-")
        self.folder = Path(self._folder.name)
        self._postgres = environment.pop("DATABASE_URL", os.environ.get("DATABASE_URL", ""))
        self._database = f"spinneret_{uuid.uuid4().hex}"
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "SPINNERET_DATA_DIR": str(self.folder),
            "DATABASE_URL": self._postgres
            and urlsplit(self._postgres)._replace(path=self._database).geturl(),
            "REDIS_URL": "",
            "SPINNERET_SOLVER": "off",
            # Left empty, it is beside the source, where every test shares one compilation.
            "NUMBA_CACHE_DIR": os.environ.get("NUMBA_CACHE_DIR", ""),
            **environment,
        }

    def __enter__(self) -> Self:
        self._on_postgres(f"CREATE DATABASE {self._database}")
        # A server that is run some other way than the usual shows that it can start from nothing.
        own = [KEY_FILE] if self.command == MANAGE else [KEY_FILE, "*.sqlite3*"]
        skipped = shutil.ignore_patterns(*own)
        shutil.copytree(_prepared_site(), self.folder, ignore=skipped, dirs_exist_ok=True)
        if self.command == MANAGE:
            # A key with no prefix, so that tests know the cookies' names.
            (self.folder / KEY_FILE).write_text(secrets.token_urlsafe(50))
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()
        self._on_postgres(f"DROP DATABASE {self._database} WITH (FORCE)")
        self._folder.cleanup()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self) -> str:
        return (self.folder / "log").read_text()

    def spawn(self, *arguments: str) -> "subprocess.Popen[bytes]":
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                [*self.command, *arguments],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )

    def start(self) -> None:
        self.process = self.spawn("serve", "--port", str(self.port), *self.flags)
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port)).close()
            except ConnectionRefusedError:
                time.sleep(0.02)
            else:
                if httpx.get(f"{self.url}/healthz", timeout=60, verify=NO_TLS).is_success:
                    return
                break
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log}")

    @contextmanager
    def twin(self) -> Iterator[Self]:
        """Another server of the same site, on a port of its own."""
        twin = copy.copy(self)
        twin.port, twin.flags = free_port(), []
        twin.start()
        try:
            yield twin
        finally:
            twin.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def manage(self, *arguments: str) -> str:
        """Run a command against this server's data, and give its output."""
        command = [*self.command, *arguments]
        return subprocess.check_output(command, env=self.environment, cwd=self.folder, text=True)

    def shell(self, script: str) -> str:
        """Run Python in the site's settings, where it can import the tests' own modules."""
        script = f"import sys; sys.path.insert(0, {str(ROOT)!r}); {script}"
        return self.manage("shell", "--verbosity=0", "--command", script)

    def _on_postgres(self, statement: str) -> None:
        if self._postgres:
            with psycopg.connect(self._postgres, autocommit=True) as connection:
                connection.execute(statement)
