"""A private PostgreSQL and Redis on the loopback address, for trying and testing the scaled mode.

Every user of the machine can reach that address, so each server gets a new password.
`python -m deploy.services COMMAND…` runs a command with `DATABASE_URL` set to a new, empty one.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Self

import psycopg
import redis


class NotInstalled(Exception):
    pass


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def program(name: str) -> str:
    # Debian keeps PostgreSQL's server programs off the PATH.
    versions = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    found = shutil.which(name, path=os.pathsep.join([*map(str, versions), *os.get_exec_path()]))
    if found is None:
        raise NotInstalled(f"{name} is not installed.")
    return found


class Service:
    """A server that runs while a `with` block does, and can be stopped and started within it."""

    url: str
    command: list[str]
    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port, self.password = free_port(), secrets.token_hex(24)
        self.options: dict[str, Any] = {"stdout": subprocess.DEVNULL, "cwd": "/"}

    def __enter__(self) -> Self:
        try:
            self.start()
        except KeyboardInterrupt:
            self.stop()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def start(self) -> None:
        self.process = subprocess.Popen(self.command, start_new_session=True, **self.options)
        deadline = time.monotonic() + 60
        while True:
            try:
                return self.knock()
            except (psycopg.OperationalError, redis.ConnectionError):
                if self.process.poll() is not None or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    def stop(self) -> None:
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def knock(self) -> None:
        raise NotImplementedError


class Redis(Service):
    def __init__(self) -> None:
        super().__init__()
        self.url = f"redis://:{self.password}@127.0.0.1:{self.port}/0"
        # In a file that only we can read, since anyone can list a command's arguments.
        self._folder = tempfile.TemporaryDirectory(prefix="spinneret-redis-")
        config = Path(self._folder.name, "redis.conf")
        config.write_text(f"requirepass {self.password}\n")
        settings = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.command = [program("redis-server"), str(config), *settings]

    def __exit__(self, *exception: object) -> None:
        super().__exit__(*exception)
        self._folder.cleanup()

    def knock(self) -> None:
        with redis.Redis.from_url(self.url) as client:
            client.ping()


class Postgres(Service):
    """Its data is kept in `folder`, which is set up if it is new. `options` go to the server."""

    stop_signal = signal.SIGINT  # Does not wait for clients to leave.

    def __init__(self, folder: Path, *options: str, is_kept: bool = False) -> None:
        super().__init__()
        self.url = f"postgres://postgres:{self.password}@127.0.0.1:{self.port}/postgres"
        initdb = program("initdb")
        folder.mkdir(parents=True, exist_ok=True)
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            self.options["user"] = "nobody"
            shutil.chown(folder, "nobody")
        if not (folder / "PG_VERSION").exists():
            setup = ["--auth=reject", "--username=postgres", "--encoding=UTF8", "--no-locale"]
            unsynced = [] if is_kept else ["--no-sync"]
            subprocess.run([initdb, *setup, *unsynced, folder], check=True, **self.options)
        self._require_password(folder)
        settings = [
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            "",
            "-c",
            "log_min_messages=panic",
        ]
        self.command = [program("postgres"), "-D", str(folder), *settings, *options]

    def _require_password(self, folder: Path) -> None:
        """Done with no port open, and at each start, so it also closes a cluster that was open."""
        alone = [program("postgres"), "--single", "-D", str(folder), "-c", "exit_on_error=on"]
        alone += ["-c", "password_encryption=scram-sha-256"]
        statement = f"ALTER ROLE postgres PASSWORD '{self.password}'\n".encode()
        quietly = ["-c", "log_min_messages=fatal", "-c", "log_min_error_statement=panic"]
        subprocess.run([*alone, *quietly, "postgres"], input=statement, check=True, **self.options)
        (folder / "pg_hba.conf").write_text("host all all 127.0.0.1/32 scram-sha-256\n")

    def knock(self) -> None:
        psycopg.connect(self.url).close()


if __name__ == "__main__":
    # This database is thrown away, so nothing need wait for the disk.
    with tempfile.TemporaryDirectory() as tmp, Postgres(Path(tmp), "--fsync=off") as postgres:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgres.url}))
