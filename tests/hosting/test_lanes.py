"""Costly work waits apart from the rest, fairly, and within bounds."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import psutil
import pytest
from django.contrib.auth import hashers as django_hashers
from django.urls import reverse

from accounts import hashers
from hosting import http, lanes
from hosting.request_process import RequestProcess
from hosting.wsgi_bridge import WsgiBridge, whole_reply
from tests.support.api import DEAL, RESIGN, UNDO, RemotePlayer

GAME = "games/00000000-0000-4000-8000-000000000000"


def run(coroutine):
    with ThreadPoolExecutor(1) as apart:  # The browser's tests leave a loop running on this thread.
        return apart.submit(asyncio.run, coroutine).result()


async def ask(application, method, path, player="ada", address="192.0.2.1"):
    headers, sent = [(b"cookie", player.encode())], []

    async def receive():
        return {"body": b"{}"}

    async def send(message):
        sent.append(message)

    scope = {"method": method, "path": path, "headers": headers, "client": (address, 0)}
    await application(scope, receive, send)
    return sent[0]["status"], dict(sent[0]["headers"]), sent[1]["body"].decode()


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("POST", f"/api/v1/{GAME}/actions/", "move"),
        ("POST", "/api/v1/nothing/actions/", "other"),
        ("POST", f"/api/v1/{GAME}/hint/", "hint"),
        ("POST", f"/api/v1/{GAME}/advice/", "hint"),
        ("GET", f"/api/v1/{GAME}/replay/", "costly"),
        ("HEAD", f"/{GAME}/replay/", "costly"),
        ("GET", "/history.csv", "costly"),
        ("GET", "/history.xlsx", "costly"),
        ("GET", "/accounts/data.json", "costly"),
        ("POST", "/accounts/signup/", "account"),
        ("POST", "/accounts/login/", "account"),
        ("POST", "/accounts/reauthenticate/", "account"),
        ("POST", "/accounts/password/change/", "account"),
        ("POST", "/accounts/password/set/", "account"),
        ("POST", "/accounts/password/reset/key/1-set-password/", "account"),
        ("POST", reverse("admin:password_change"), "account"),
        ("POST", "/accounts/delete/", "account"),
        ("GET", "/accounts/github/login/callback/", "account"),
        ("GET", "/accounts/google/login/callback/", "account"),
        ("GET", "/accounts/signup/", "other"),
        ("GET", "/healthz", "other"),
        ("GET", "/static/css/site.css", "other"),
    ],
)
def test_the_view_decides_the_lane(method, path, lane):
    assert lanes.lane_of(method, path) == lane


def test_turns_go_round_the_addresses_and_then_their_players():
    queue, served = lanes.FairQueue(at_once=1, longest_wait=60), []

    async def visit(address, player):
        async with queue.turn(address, player):
            served.append(player)

    async def crowd():
        callers = [*[("school", "ada")] * 3, ("school", "bob"), ("home", "cleo")]
        async with queue.turn("elsewhere", "first"):
            visits = [asyncio.create_task(visit(*caller)) for caller in callers]
            leaver = asyncio.create_task(visit("home", "gone"))
            await asyncio.sleep(0)
            leaver.cancel()
            await asyncio.wait([leaver])
        await asyncio.gather(*visits)

    run(crowd())
    assert served == ["ada", "cleo", "bob", "ada", "ada"]


def test_a_turn_that_does_not_come_is_refused_and_holds_no_place():
    async def wait_twice():
        queue = lanes.FairQueue(at_once=1, longest_wait=0.01)
        async with queue.turn("home", "ada"):
            with pytest.raises(lanes.LaneFull):
                await queue.turn("home", "bob").__aenter__()
        async with queue.turn("home", "bob"):
            pass

    run(wait_twice())


def test_a_full_lane_refuses_clearly_and_holds_nothing_else_up(monkeypatch):
    hashed = Event()

    def answer(bridge, scope, body, send_early):
        assert scope["path"] != "/accounts/signup/" or hashed.wait(60)
        return whole_reply(200, {}, b"")

    monkeypatch.setattr(WsgiBridge, "answer", answer)
    monkeypatch.setattr(lanes, "MOST_WAITING", (1, 27, 28))
    site = http.HttpApplication()

    def sign_up(*caller):
        return asyncio.create_task(ask(site, "POST", "/accounts/signup/", *caller))

    async def crowd():
        pupils = [sign_up(f"pupil{number}") for number in range(30)]
        try:
            assert (await sign_up("one too many"))[0] == 429
            pupils.append(sign_up("bob", "192.0.2.2"))
            assert (await sign_up("bob", "192.0.2.2"))[0] == 429
            status, headers, page = await sign_up("cleo", "192.0.2.3")
            assert (status, headers[b"Retry-After"]) == (503, b"5")
            assert "too many requests like this one" in page
            for path in ("/", f"/api/v1/{GAME}/actions/", f"/api/v1/{GAME}/hint/"):
                assert (await ask(site, "POST", path))[0] == 200
        finally:
            hashed.set()
        assert {status for status, *_ in await asyncio.gather(*pupils)} == {200}

    run(crowd())


def test_a_move_that_queued_too_long_is_refused_unplayed(monkeypatch):
    monkeypatch.setattr("core.move_lane.LONGEST_QUEUEING", -1)
    status, _, body = run(ask(http.HttpApplication(), "POST", f"/api/v1/{GAME}/actions/"))
    assert (status, json.loads(body)["code"]) == (503, "unavailable")


@pytest.mark.parametrize("path", ["/how-to-play/", "/accounts/signup/"])
@pytest.mark.parametrize(("patience", "order"), [(60, "move other"), (0, "other move")])
def test_other_work_lets_a_move_go_first_but_not_for_ever(monkeypatch, path, patience, order):
    answered, is_answered = [], Event()

    def answer(self, scope, body, send_early):
        is_move = "actions" in scope["path"]
        if is_move:
            is_answered.wait(0.2 if patience else 60)
        answered.append("move" if is_move else "other")
        is_answered.set()
        return whole_reply(200, {}, b"")

    async def both():
        site = http.HttpApplication()
        await asyncio.gather(ask(site, "POST", f"/api/v1/{GAME}/actions/"), ask(site, "POST", path))

    monkeypatch.setattr(WsgiBridge, "answer", answer)
    monkeypatch.setattr(http, "SHORT_LULL", patience)
    monkeypatch.setattr(http, "LONG_LULL", patience)
    run(both())
    assert answered == order.split()


def test_a_lone_hint_is_answered_by_the_server_and_a_run_of_them_by_a_child(monkeypatch):
    def answering(where):
        return lambda self, scope, body, send_early: whole_reply(200, {}, where)

    monkeypatch.setattr(WsgiBridge, "answer", answering(b"server"))
    monkeypatch.setattr(RequestProcess, "answer", answering(b"child"))
    monkeypatch.setattr(http, "HINTS_APART", 600)
    site = http.HttpApplication()

    def hint():
        return run(ask(site, "POST", f"/api/v1/{GAME}/hint/"))[2]

    assert [hint(), hint(), hint()] == ["server", "child", "child"]
    monkeypatch.setattr(http, "HINTS_APART", -1)
    assert hint() == "server"


def test_an_idle_child_ends_and_the_next_request_starts_another():
    process = RequestProcess(idle_seconds=0.05)
    scope = {"method": "GET", "path": "/api/v1/nowhere/", "headers": [(b"host", b"localhost")]}
    scope |= {"query_string": b"", "http_version": "1.1"}
    for _ in range(2):
        assert process.answer(scope, b"", send_early=None)[0]["status"] == 404
        deadline = time.monotonic() + 60
        while process.is_running:
            assert time.monotonic() < deadline
            time.sleep(0.05)


def test_a_password_is_hashed_as_django_does_it():
    ours, djangos = (each.PBKDF2PasswordHasher() for each in (hashers, django_hashers))
    assert ours.encode("web", "a-salt", 10) == djangos.encode("web", "a-salt", 10)


def test_replays_come_from_a_process_that_is_replaced_if_it_dies(server):
    player = RemotePlayer(server.url)
    game = player.play(player.deal(), *[DEAL, UNDO] * 50, DEAL, RESIGN)
    before = player.get(f"games/{game['id']}/replay/").body
    assert len(before["frames"]) == 103
    children = psutil.Process(server.process.pid).children()
    assert children
    for child in children:
        child.kill()
    replies = [player.get(f"games/{game['id']}/replay/") for _ in range(2)]
    # The first may have been handed over before the death was known.
    assert replies[0].status in {200, 503}
    assert replies[1].body == before
