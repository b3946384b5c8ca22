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
        ("GET", f"/api/v1/{GAME}/replay/", "costly"),
        ("HEAD", f"/{GAME}/replay/", "costly"),
        ("GET", "/history.csv", "costly"),
        ("GET", "/history.xlsx", "export"),
        ("GET", "/accounts/data.json", "export"),
        ("POST", "/accounts/signup/", "password"),
        ("POST", "/accounts/login/", "password"),
        ("POST", "/accounts/reauthenticate/", "password"),
        ("POST", "/accounts/password/change/", "password"),
        ("POST", "/accounts/password/set/", "password"),
        ("POST", "/accounts/password/reset/key/1-set-password/", "password"),
        ("POST", reverse("admin:password_change"), "password"),
        ("POST", "/accounts/delete/", "slow"),
        ("GET", "/accounts/github/login/callback/", "slow"),
        ("GET", "/accounts/google/login/callback/", "slow"),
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
    monkeypatch.setattr(http, "PASSWORD_THREADS", 1)
    monkeypatch.setattr(lanes, "MOST_WAITING", (1, 29, 30))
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


def test_hints_beyond_their_share_of_the_server_go_to_a_child(monkeypatch):
    def answering(where, seconds=0):
        def answer(self, scope, body, send_early):
            done_at = time.thread_time() + seconds
            while time.thread_time() < done_at:
                pass
            return whole_reply(200, {}, where)

        return answer

    monkeypatch.setattr(WsgiBridge, "answer", answering(b"server", 0.6 * http.HINT_BURST_SECONDS))
    monkeypatch.setattr(http.RequestProcess, "answer", answering(b"child"))
    monkeypatch.setattr(http, "HINT_SHARE", 1e-4)
    site = http.HttpApplication()

    async def ask_four():
        return [(await ask(site, "POST", f"/api/v1/{GAME}/hint/"))[2] for _ in range(4)]

    assert run(ask_four()) == ["server", "server", "child", "child"]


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
