"""Runs the scaled mode on this machine: `make run-scaled`.

It starts its own PostgreSQL unless `DATABASE_URL` names one, and likewise Redis.
"""

import argparse
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from config import environment

from .services import NotInstalled, Postgres, Redis

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]

#: PostgreSQL will not run as root, and nobody else can reach into root's data folder.
ROOTS_DATABASE = Path("/var/lib/spinneret-postgres")

#: On macOS, only this gets a commit past the drive's own cache.
_FULL_SYNC = ["--wal_sync_method=fsync_writethrough"] if sys.platform == "darwin" else []
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


def commands(port: int, servers: int, *, solver: bool) -> list[list[str]]:
    """What runs once `prepare` has. `compose.yaml` has a service for each."""
    serve = ["serve", "--port", str(port), "--share-port"]
    return [*[serve] * servers, ["worker"], ["beat"], *[["worker", "--solver"]] * solver]


def run(port: int, servers: int) -> None:
    with ExitStack() as stack:
        if not environment.text("DATABASE_URL"):
            folder = _postgres_folder()
            postgres = stack.enter_context(Postgres(folder, *_FULL_SYNC, is_kept=True))
            os.environ["DATABASE_URL"] = postgres.url
            # For commands such as `backup`. PostgreSQL keeps the folder from other users.
            (folder / "url").write_text(postgres.url)
        if not environment.text("REDIS_URL"):
            os.environ["REDIS_URL"] = stack.enter_context(Redis()).url
        if status := subprocess.call([*MANAGE, "prepare"]):
            sys.exit(status)

        solver = environment.switch("SPINNERET_SOLVER", default=True)
        processes = []
        for command in commands(port, servers, solver=solver):
            # Apart from the terminal, whose hang-up Celery would take as an order to restart.
            process = subprocess.Popen([*MANAGE, *command], start_new_session=True)
            processes.append(stack.enter_context(process))
            stack.callback(processes[-1].terminate)
        while all(process.poll() is None for process in processes):
            time.sleep(0.5)
        sys.exit("One of the processes has stopped, so the rest are stopping too.")


def _postgres_folder() -> Path:
    if os.geteuid() != 0:
        return environment.data_dir() / "postgres"
    print(f"As root, the database is kept in {ROOTS_DATABASE}", flush=True)
    return ROOTS_DATABASE


def _stop(*_: object) -> None:
    # A closing terminal hangs up twice, and the second must not cut the stopping short.
    for sign in _STOP_SIGNALS:
        signal.signal(sign, signal.SIG_IGN)
    raise KeyboardInterrupt


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--servers", type=int, default=2, help="how many Daphnes")
    options = parser.parse_args()
    for sign in _STOP_SIGNALS:
        # Under `nohup` a hang-up is to be ignored.
        if signal.getsignal(sign) != signal.SIG_IGN:
            signal.signal(sign, _stop)
    try:
        with suppress(KeyboardInterrupt):
            run(options.port, options.servers)
    except ImproperlyConfigured as error:
        sys.exit(f"spinneret: {error}")
    except NotInstalled as error:
        sys.exit(f"{error} Install PostgreSQL and Redis, or set DATABASE_URL and REDIS_URL.")


if __name__ == "__main__":
    main()
