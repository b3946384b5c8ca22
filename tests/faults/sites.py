"""A site that a test may break, and a look behind it at what is really stored."""

import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cached_property

import httpx
import psycopg

from deploy.services import free_port
from tests.accounts.people import PASSWORD
from tests.support.api import RemotePlayer
from tests.support.duels import RIGGED
from tests.support.server import NO_TLS, Server

from .launcher import Child, Launcher

#: A reply that takes longer than the board waits for one is no reply.
BOARDS_PATIENCE = 8


def eventually(check, patience=60):
    deadline = time.monotonic() + patience
    while not (found := check()):
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.1)
    return found


class Site(Server):
    """In the scaled mode it also has a `postgres`, a `redis`, a `worker` and an `other` server."""

    def __init__(self, **environment):
        # Rate limits are on, since it is through them that a move needs Redis.
        limited = {"SPINNERET_THROTTLE": "on"}
        super().__init__(**RIGGED | limited | environment)
        self.launcher = Launcher(self.environment, self.folder)
        self.other, self.metrics_port = self, free_port()
        self.flags = ["--metrics", str(self.metrics_port)]

    def __exit__(self, *exception):
        self.kill()
        self.launcher.close()
        super().__exit__(*exception)

    def spawn(self, *arguments):
        return Child(self.launcher, arguments)

    def metrics(self):
        """Each sample, named as Prometheus writes it, labels and all."""
        url = f"http://127.0.0.1:{self.metrics_port}/metrics"
        lines = httpx.get(url, timeout=30, verify=NO_TLS).text.splitlines()
        samples = (line.rpartition(" ") for line in lines if not line.startswith("#"))
        return {name: float(value) for name, _, value in samples}

    def readiness(self):
        reply = httpx.get(f"{self.url}/readyz", timeout=30, verify=NO_TLS)
        return reply.status_code, reply.json()

    def connect(self):
        if url := self.environment["DATABASE_URL"]:
            return closing(psycopg.connect(url, autocommit=True))
        return closing(sqlite3.connect(self.folder / "spinneret.sqlite3", isolation_level=None))

    def query(self, statement):
        with self.connect() as database:
            cursor = database.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def guest(self, cookies=None):
        player = RemotePlayer(self.url, cookies)
        player.client.timeout = BOARDS_PATIENCE
        return player

    def member(self, name):
        player = self.guest()
        player.name = name
        passwords = dict.fromkeys(["password1", "password2"], PASSWORD)
        submit(player, "/accounts/signup/", username=name, email=f"{name}@example.com", **passwords)
        return player

    @cached_property
    def members(self):
        """Ada, and Bob, who plays on the other server if there is one."""
        return self.member("ada"), self.other.member("bob")

    @cached_property
    def more_members(self):
        """Cleo and Dan, for a second duel at the same time."""
        return self.member("cleo"), self.other.member("dan")

    def end_soon(self, duel, seconds):
        """Bring the deadline forward, so that setting the scene is never a race against it."""
        when = datetime.now(UTC) + timedelta(seconds=seconds)
        text = f"{when:%Y-%m-%d %H:%M:%S.%f}"
        text += "+00" if self.environment["DATABASE_URL"] else ""
        change, code = f"SET ends_at = '{text}'", duel["code"]
        self.query(f"UPDATE games_game {change} WHERE address = '/duels/{code}/'")
        self.query(f"UPDATE duels_duel {change} WHERE code = '{code}'")
        return when.isoformat()

    def state_of(self, duel):
        """Asking the site for a duel would end it, and so prove nothing of the job."""
        return self.query(f"SELECT state FROM duels_duel WHERE code = '{duel['code']}'")[0][0]


def submit(player, path, **fields):
    token = {"csrfmiddlewaretoken": player.client.cookies["csrftoken"]}
    assert player.client.post(path, data=fields | token).status_code == 302


def wins_of(player):
    records = player.get(f"players/{player.name}/").body["statistics"]
    return sum(record["overall"]["won"] for record in records)
