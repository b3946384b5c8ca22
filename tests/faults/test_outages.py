"""Redis, the worker or PostgreSQL goes away in mid-duel, and comes back."""

import json
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import redis
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from tests.accounts.people import PASSWORD
from tests.support.api import DEAL, UNDO
from tests.support.duels import (
    WIN,
    friends,
    game_of,
    hear,
    look,
    open_socket,
    sleep_until,
    up_to_run,
)
from tests.support.table import TablePage

from .sites import eventually, submit, wins_of

pytestmark = [pytest.mark.long, pytest.mark.plain, pytest.mark.service_worker]


@contextmanager
def stopped(service):
    service.stop()
    try:
        yield
    finally:
        service.start()


def redis_stopped(site):
    return stopped(site.redis)


@contextmanager
def redis_hung(site):
    site.redis.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        site.redis.process.send_signal(signal.SIGCONT)


@contextmanager
def worker_killed(site):
    site.worker.kill()
    site.worker.wait()
    try:
        yield
    finally:
        site.worker = site.spawn("worker")


def rated_duels(site, *leads):
    """Ada's duel, and Cleo's. The other player has moved, and they have made these plays."""
    # A pair may have only a few rated duels a day.
    site.query("UPDATE duels_duel SET starts_at = starts_at - interval '1 day'")
    pairs = [site.members, site.more_members][: len(leads)]
    duels = [friends(*pair, rated=True) for pair in pairs]
    sleep_until(duels[-1]["starts_at"])
    for (leader, other), duel, plays in zip(pairs, duels, leads, strict=True):
        leader.play(game_of(leader, duel), *plays)
        other.play(game_of(other, duel), DEAL)
    return duels


def browser_of(player, visitor):
    page = visitor(base_url=str(player.client.base_url))
    url, cookies = str(player.client.base_url), player.client.cookies.items()
    page.context.add_cookies([{"name": key, "value": value, "url": url} for key, value in cookies])
    return TablePage(page)


def check_results(site, **reasons):
    """Ada, then Cleo, won for these reasons, and every rated duel moved each rating once."""
    pairs = (site.members, site.more_members)
    for (winner, loser), (reason, duel) in zip(pairs, reasons.items(), strict=False):
        hers, his = look(winner, duel), look(loser, duel)
        assert (hers["result"], his["result"], hers["reason"]) == ("won", "lost", reason)
        assert hers["you"]["rating_change"] > 0 > his["you"]["rating_change"]
    [(rated,)] = site.query("SELECT count(*) FROM duels_duel WHERE rated AND state = 'finished'")
    assert site.query("SELECT sum(duels) FROM duels_rating") == [(2 * rated,)]


def play_alone(site):
    player = site.guest()
    player.name = "ada"
    game = player.play(player.deal(), DEAL, UNDO)
    assert player.post(f"games/{game['id']}/hint/").body["hints"]
    submit(player, "/accounts/login/", login="ada", password=PASSWORD)
    wins = wins_of(player)
    assert player.play(game, *WIN)["status"] == "won"
    assert wins_of(player) == wins + 1
    for path in ("/", "/history/", "/duels/", "/leaderboards/spider-1/", "/players/ada/"):
        assert player.client.get(path).status_code == 200


@pytest.mark.parametrize("outage", [redis_stopped, redis_hung, worker_killed])
def test_play_goes_on_and_duels_end_rightly(site, outage, visitor):
    ada, _ = site.members
    won, timed = rated_duels(site, WIN[:-1], up_to_run(1))
    page, heard = (bobs := browser_of(site.members[1], visitor)).page, []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: heard.append(text)))
    bobs.open(f"/duels/{won['code']}/")
    expect(page.locator("#opponent-cleared")).to_have_text("91")

    with outage(site):
        # The job that was last sent has time to run, and find nothing to do.
        deadline = site.end_soon(timed, 3)
        play_alone(site)
        ada.play(game_of(ada, won), WIN[-1])
        expect(page.get_by_role("dialog", name="You lost")).to_be_visible(timeout=30_000)
        sleep_until(deadline)
        assert site.state_of(timed) == "started"
        status, parts = site.readiness()
        assert (status, parts["redis"]) == (200, outage is worker_killed)
        assert site.metrics()["spinneret_sweep_age_seconds"] > 2.5

    eventually(lambda: site.state_of(timed) == "finished")
    check_results(site, cleared=won, time=timed)

    # News crosses from one server to the other's socket again.
    assert ada.post(f"duels/{won['code']}/rematch/").status == 200
    expect(bobs.button("Accept rematch")).to_be_visible(timeout=30_000)
    eventually(lambda: page.evaluate("true") and any('rematch": true' in text for text in heard))


def test_a_socket_is_told_to_come_back_when_redis_goes(site):
    ada, bob = site.guest(), site.other.guest()
    duel, logged = friends(ada, bob), len(site.log)
    with open_socket(bob, f"/ws/duels/{duel['code']}/") as socket:
        hear(socket)
        with redis_stopped(site), pytest.raises(ConnectionClosed) as closing:
            hear(socket, lambda news: False)
    assert closing.value.rcvd.code == 4503
    assert "invalid close code" not in site.log[logged:]
    for server in (site, site.other):
        eventually(lambda server=server: server.readiness()[1]["status"] == "ok")


def test_a_socket_that_redis_has_forgotten_hears_again_and_may_be_long_idle(site):
    ada, bob = site.guest(), site.other.guest()
    duel = friends(ada, bob)
    with open_socket(bob, f"/ws/duels/{duel['code']}/") as socket:
        hear(socket, lambda news: news["status"] == "playing")
        with redis.Redis.from_url(site.redis.url) as client:
            client.delete(*client.keys("asgi:group:*"))
        socket.send(json.dumps({"type": "ping"}))
        # Longer than redis-py waits on a read by default.
        with pytest.raises(TimeoutError):
            hear(socket, lambda news: False, patience=6)
        ada.play(game_of(ada, duel), *up_to_run(1))
        assert hear(socket, lambda news: news["opponent"]["cleared"], patience=10)


def test_without_postgresql_requests_are_refused_and_then_all_carries_on(site, visitor):
    ada, _ = site.members
    won, timed = rated_duels(site, WIN[:-1], WIN[:-1])
    in_time, too_late = browser_of(ada, visitor), browser_of(site.more_members[0], visitor)
    reader = browser_of(ada, visitor).page
    crowd = [site.guest(ada.client.cookies) for _ in range(12)]
    game = ada.deal()
    in_time.open(f"/duels/{won['code']}/").still()
    too_late.open(f"/duels/{timed['code']}/").still()

    deadline = site.end_soon(timed, 3)
    with stopped(site.postgres), ThreadPoolExecutor(len(crowd)) as pool:
        replies = pool.map(lambda tab: tab.act(game, DEAL), crowd)
        assert {(reply.status, reply.body["code"]) for reply in replies} == {(503, "unavailable")}
        for path in ("/", "/duels/", "/accounts/login/", "/nowhere/", "/admin/", "/healthz"):
            assert (path, ada.client.get(path).status_code) == (path, 503)
        status, parts = site.readiness()
        assert (status, parts["status"], parts["database"]) == (503, "unavailable", False)
        assert 'spinneret_queue_depth{queue="coach"}' not in site.metrics()
        assert reader.goto("/history/").status == 503
        expect(reader.get_by_role("heading", name="Back in a moment")).to_be_visible()
        for table in (in_time, too_late):
            table.play(WIN[-1])
            expect(table.page.locator("#connection")).to_contain_text("Not saved yet")
        sleep_until(deadline, plus=6)

    expect(in_time.page.get_by_role("dialog", name="You won!")).to_contain_text("all eight runs")
    result = too_late.page.get_by_role("dialog", name="No result")
    expect(result).to_contain_text("counts for nothing", timeout=30_000)
    expect(result.get_by_role("button", name="Play it again")).to_be_visible()
    assert too_late.agrees_with_server()
    expect(reader).not_to_have_title(re.compile("Back in a moment"))
    check_results(site, cleared=won)
    assert ada.play(game, DEAL)["seq"] == 1

    [unwatched] = rated_duels(site, up_to_run(1))
    site.end_soon(unwatched, 0)
    eventually(lambda: site.state_of(unwatched) == "finished")


@pytest.mark.parametrize("site", ["embedded", "scaled"], indirect=True)
def test_a_duel_whose_time_runs_out_while_every_server_is_dead_has_no_result(site):
    ada, bob = site.guest(), site.other.guest()
    duel = friends(ada, bob)
    sleep_until(duel["starts_at"])
    ada.play(game_of(ada, duel), *up_to_run(1))
    servers = {site, site.other}
    for server in servers:
        server.kill()
    sleep_until(site.end_soon(duel, 7), plus=3)
    for server in servers:
        server.start()
    assert [look(bob, duel)[name] for name in ("reason", "result")] == ["outage", None]


def test_a_restart_of_postgresql_that_nobody_saw_fails_no_request(site):
    crowd = [site.guest(site.members[0].client.cookies) for _ in range(12)]

    def read_together():
        with ThreadPoolExecutor(len(crowd)) as pool:
            return set(pool.map(lambda tab: tab.get("leaderboards/spider-1/").status, crowd))

    eventually(lambda: read_together() == {200})
    with stopped(site.postgres):
        pass
    assert read_together() == {200}
