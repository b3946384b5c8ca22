"""Runs the scaled mode on this machine: `make run-scaled`.

It starts its own PostgreSQL unless `DATABASE_URL` names one, and likewise Redis.
"""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from config import environment

from .services import NotInstalled, Postgres, Redis

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]


def commands(port: int, servers: int, *, solver: bool) -> list[list[str]]:
    """What runs once `prepare` has. `compose.yaml` has a service for each."""
    serve = ["serve", "--port", str(port), "--share-port"]
    return [*[serve] * servers, ["worker"], ["beat"], *[["worker", "--solver"]] * solver]


def run(port: int, servers: int) -> None:
    with ExitStack() as stack:
        if not environment.text("DATABASE_URL"):
            os.environ["DATABASE_URL"] = stack.enter_context(Postgres(_postgres_folder())).url
        if not environment.text("REDIS_URL"):
            os.environ["REDIS_URL"] = stack.enter_context(Redis()).url
        if status := subprocess.call([*MANAGE, "prepare"]):
            sys.exit(status)

        solver = environment.switch("SPINNERET_SOLVER", default=True)
        processes = []
        for command in commands(port, servers, solver=solver):
            processes.append(stack.enter_context(subprocess.Popen([*MANAGE, *command])))
            stack.callback(processes[-1].terminate)
        while all(process.poll() is None for process in processes):
            time.sleep(0.5)
        sys.exit("One of the processes has stopped, so the rest are stopping too.")


def _postgres_folder() -> Path:
    # PostgreSQL will not run as root, and nobody else can reach into root's data folder.
    if os.geteuid() == 0:
        return Path(tempfile.gettempdir(), "spinneret-postgres")
    return environment.data_dir() / "postgres"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--servers", type=int, default=2, help="how many Daphnes")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            run(options.port, options.servers)
    except ImproperlyConfigured as error:
        sys.exit(f"spinneret: {error}")
    except NotInstalled as error:
        sys.exit(f"{error} Install PostgreSQL and Redis, or set DATABASE_URL and REDIS_URL.")


if __name__ == "__main__":
    main()
