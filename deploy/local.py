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

from config import environment

from .services import NotInstalled, Postgres, Redis

MANAGE = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]


def run(port: int, servers: int) -> None:
    with ExitStack() as stack:
        if not environment.text("DATABASE_URL"):
            os.environ["DATABASE_URL"] = stack.enter_context(Postgres(_postgres_folder())).url
        if not environment.text("REDIS_URL"):
            os.environ["REDIS_URL"] = stack.enter_context(Redis()).url
        subprocess.run([*MANAGE, "prepare"], check=True)

        serve = ["serve", "--port", str(port), "--share-port"]
        commands = [*[serve] * servers, ["worker"], ["beat"]]
        if environment.switch("SPINNERET_SOLVER", default=True):
            commands.append(["worker", "--solver"])
        processes = []
        for command in commands:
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
    except NotInstalled as error:
        sys.exit(f"{error} Install PostgreSQL and Redis, or set DATABASE_URL and REDIS_URL.")


if __name__ == "__main__":
    main()
