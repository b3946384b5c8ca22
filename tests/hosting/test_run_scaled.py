"""`make run-scaled`: how it stops, and who can reach its services."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import psycopg
import pytest
import redis

from deploy.services import NotInstalled, Postgres, program
from tests.support.duels import services
from tests.support.needs import missing
from tests.support.server import ROOT

pytestmark = [pytest.mark.long, pytest.mark.plain]

# The real launcher and a real Redis. The site's own processes, which take seconds, only wait.
_LAUNCH = """
import signal, sys
from deploy import local
signal.signal(signal.SIGHUP, signal.SIG_DFL)
wait = "import os, sys, time; 'prepare' in sys.argv or (os.write(1, b'.'), time.sleep(60))"
local.MANAGE = [sys.executable, "-c", wait]
local.main()
"""


def test_a_hang_up_stops_every_service():
    try:
        program("redis-server")
    except NotInstalled:
        missing("PostgreSQL or Redis, for the tests of the scaled mode,")
    chosen = {"DATABASE_URL": "postgres:///unused", "REDIS_URL": "", "SPINNERET_SOLVER": "on"}
    with subprocess.Popen(
        [sys.executable, "-c", _LAUNCH], cwd=ROOT, env=os.environ | chosen, stdout=subprocess.PIPE
    ) as launcher:
        assert launcher.stdout.read(5) == b"....."
        children = psutil.Process(launcher.pid).children()
        launcher.send_signal(signal.SIGHUP)
        launcher.wait(60)
    left = [service for service in children if service.is_running()]
    for service in left:
        service.kill()
    assert (len(children), left) == (6, [])


def test_other_users_of_the_machine_are_kept_out_even_of_a_database_that_was_open():
    with services() as (postgres, cache):
        with pytest.raises(redis.AuthenticationError):
            redis.Redis("127.0.0.1", cache.port).ping()
        with psycopg.connect(postgres.url) as connection:
            connection.execute("CREATE TABLE kept AS SELECT 7")
            folder = Path(connection.execute("SHOW data_directory").fetchone()[0])
        postgres.stop()
        (folder / "pg_hba.conf").write_text("host all all 127.0.0.1/32 trust\n")
        with Postgres(folder, is_kept=True) as again:
            with pytest.raises(psycopg.OperationalError, match="password"):
                psycopg.connect(again.url.replace(f":{again.password}", ""))
            with psycopg.connect(again.url) as connection:
                assert connection.execute("TABLE kept").fetchone() == (7,)
