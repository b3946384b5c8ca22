"""Walks `table.py` on a site that is private, or not open to newcomers.

`test_access.py` sees that the table has every route and socket, so none can be left out of these.
"""

import logging
import re

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db.models import F
from django.urls import get_resolver

from accounts.models import User
from hosting.monitoring import logs
from races.models import Race
from tests.support.api import DEAL, RESIGN

from .rows import answer_of, routes
from .table import ROWS, SOCKETS
from .world import first_message

pytestmark = pytest.mark.once

#: All that a private site answers to a stranger, as a visitor is answered on any other.
WAY_IN = re.compile(
    r"""/(healthz|readyz|favicon.ico|robots.txt|manifest.webmanifest|(ru/)?privacy/|looks/.+
    |card/(who/|take-off/)?|owner/start/|clubs/join/.+|clubs/unsubscribe/.+|duels/email/stop/.+
    |accounts/(signup|login|logout|inactive|deleted|confirm-email|invitation|password/reset)/.*
    |accounts/(3rdparty/login|github|google|oidc)/.*)""",
    re.VERBOSE,
)


@pytest.mark.parametrize(
    "caller",
    ["visitor", *(pytest.param(each, marks=pytest.mark.long) for each in ("guest", "banned"))],
)
def test_a_private_site_shows_a_stranger_only_the_way_in(world, settings, caller):
    world.set_up(settings, PRIVATE=True)
    if caller == "banned":
        world.ban_ada()
    names = User.objects.filter(is_guest=False).values_list("username", flat=True)
    a_member = re.compile(rf"\b({'|'.join(names)})\b")
    faults = []
    for row in ROWS:
        outcome = world.ask(caller, row)
        answer = answer_of(outcome)
        if WAY_IN.fullmatch(row.path):
            is_right = answer.rstrip("*") == row.answers[caller].rstrip("*")
        else:
            is_right = answer == ("401" if row.path.startswith("/api/v1/") else "in")
        named = [name for name in a_member.findall(outcome.text) if name not in str(row)]
        if not is_right or named:
            faults.append(f"{row}: {answer} {named}")
    faults += [path for path in SOCKETS if first_message(world.socket(caller, path))]
    assert not faults, "\n".join(faults)


@pytest.mark.long
def test_a_private_site_is_the_same_to_a_member(world, settings):
    world.set_up(settings, PRIVATE=True, SIGNUP="closed")
    for row in ROWS:
        # But for making accounts, which a closed site leaves to its owner.
        enrols = row.method == "POST" and row.path.endswith("/enrol/")
        expected = row.answers["owner"].removesuffix("*") if enrols else row.answers["owner"]
        assert answer_of(world.ask("owner", row)) == expected, row
    for path, admitted in SOCKETS.items():
        assert bool(first_message(world.socket("owner", path))) == ("owner" in admitted), path


def test_a_private_sites_race_stops_telling_a_member_who_is_banned(world, settings, monkeypatch):
    world.set_up(settings, PRIVATE=True)
    monkeypatch.setattr("accounts.sockets.RECHECK_SECONDS", 0)
    path = next(path for path, admitted in SOCKETS.items() if "races" in path and admitted)

    @async_to_sync
    async def last_word():
        socket = world.socket("owner", path)
        await socket.connect(timeout=30)
        await socket.receive_from(timeout=30)
        await sync_to_async(world.ban_ada)()
        await sync_to_async(Race.objects.update)(version=F("version") + 1)
        try:
            return await socket.receive_output(timeout=10)
        finally:
            await socket.disconnect(timeout=30)

    assert last_word()["code"] == 4403


def test_a_private_sites_probes_read_no_session(world, settings):
    world.set_up(settings, PRIVATE=True)
    for path in ("/healthz", "/readyz", "/robots.txt"):
        assert "Cookie" not in world.send("owner", "GET", path).response.get("Vary", "")
    assert world.send("visitor", "GET", "/robots.txt").response.text.split()[-1] == "/"


@pytest.mark.parametrize("signup", ["invitation", "closed"])
def test_no_route_makes_an_account_for_the_uninvited(world, settings, signup):
    def makers():
        """A new account is signed in at once, by a cookie that gives its key."""
        known = {"", *map(str, User.objects.values_list("pk", flat=True))}
        for row in ROWS:
            if "*" in row.answers["visitor"]:
                label = world.ask("visitor", row).response.cookies.get("account")
                if label and label.value not in known:
                    yield row.path

    assert list(makers()) == ["/accounts/signup/"]
    settings.SIGNUP = signup
    assert not list(makers())


def test_no_secret_in_a_path_reaches_the_log():
    """A parameter is known for a secret by its name. A duel's or race's code opens no account."""
    secret = re.compile(r"<(\w+:)?token>|<str:(code|key)>|\(\?P<(uidb36|key)>.*\)")
    found = [route for route, _ in routes(get_resolver().url_patterns) if secret.search(route)]
    assert len(found) >= 6
    for path in (f"/{secret.sub('s3cret', route)}" for route in found):
        try:
            raise ValueError(f"/accounts/login/?next={path.replace('/', '%2F')}")
        except ValueError as error:
            failure = ValueError, error, error.__traceback__
        record = logging.makeLogRecord({"msg": "Failed: %s", "args": (path,), "exc_info": failure})
        logs.hide_links(record)
        line = logging.Formatter().format(record)
        assert "ValueError" in line
        assert "s3cret" not in line


@pytest.mark.long
def test_only_an_open_site_offers_to_sign_a_guest_up(world, settings):
    guest = world.players["guest"]
    guest.play(guest.deal("spider-2"), DEAL, RESIGN)
    guest.play(guest.deal("spider-2", strict=True), DEAL, RESIGN)
    pages = [row for row in ROWS if row.method == "GET" and not row.path.startswith("/api/")]

    def offering(signup):
        world.set_up(settings, SIGNUP=signup)
        return {
            row.path
            for row in pages
            for caller in ("visitor", "guest")
            if row.answers[caller] == "200"
            and 'href="/accounts/signup/' in world.ask(caller, row).text
        }

    assert {"/", "/leaderboards/spider-2/", "/profile/", "/clubs/"} <= offering("open")
    assert offering("invitation") == offering("closed") == set()
