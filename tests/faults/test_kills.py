"""The server is killed without warning, and started again."""

import random
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import httpx
import pytest
from playwright.sync_api import expect

from games import engine
from games.engine import notation
from tests.support.api import UNDO
from tests.support.duels import WIN, friends, game_of, look, sleep_until, up_to_run
from tests.support.table import TablePage

from .sites import eventually, wins_of

pytestmark = [pytest.mark.long, pytest.mark.plain, pytest.mark.service_worker]

DEEP_KILLS, QUICK_KILLS = 50, 7
_UNCOUNTED = """SELECT
    (SELECT count(*) FROM games_game WHERE kind = 'solo' AND seq > 1 AND finished_at IS NOT NULL)
    - (SELECT coalesce(sum(played), 0) FROM leaderboards_record WHERE NOT unaided)"""


class ScriptedBoard:
    """Wins game after game, and like the real board sends a batch until it has an answer."""

    def __init__(self, player, is_up, is_done):
        self.player, self.is_up, self.is_done = player, is_up, is_done
        self.dice = random.Random(player.name)
        self.acknowledged, self.scores = {}, []
        self.answers = self.cut_off = 0

    def play(self):
        while not self.is_done.is_set():
            game = self.insist("games/", {"variant": "spider-1"})
            log = self.acknowledged[game["id"]] = []
            actions = [action | {"id": uuid.uuid4().hex} for action in self.way_to_win()]
            while batch := actions[len(log) :][: self.dice.choice([1, 1, 2, 30, 60])]:
                path, body = f"games/{game['id']}/actions/", {"seq": len(log)}
                game = self.insist(path, body | {"actions": batch})
                if game.get("code") == "unseen_card":
                    batch = batch[: game["index"]]
                    game = self.insist(path, body | {"actions": batch})
                log += batch
                assert game["seq"] == len(log)
            assert game["status"] == "won"
            self.scores.append(game["score"])

    def way_to_win(self):
        for play in map(engine.action_to_json, WIN[:-1]):
            yield from [play, UNDO, play] if self.dice.random() < 0.1 else [play]
        yield engine.action_to_json(WIN[-1])

    def insist(self, path, body):
        deadline = time.monotonic() + 120
        while self.is_up.wait(120) and time.monotonic() < deadline:
            try:
                reply = self.player.post(path, body)
            except httpx.TransportError as error:
                self.cut_off += not isinstance(error, httpx.ConnectError)
            else:
                assert reply.status in {200, 201} or reply.body["code"] == "unseen_card", reply.body
                self.answers += 1
                return reply.body
        raise AssertionError("The server never came back.")


def await_play(boards, playing):
    so_far = sum(board.answers for board in boards)
    while sum(board.answers for board in boards) < so_far + 2:
        assert not any(each.done() and [each.result()] for each in playing)
        time.sleep(0.002)


def await_a_win(site):
    """Return as soon as a game's last move is committed, which is before it is counted."""
    won, deadline = "SELECT count(*) FROM games_game WHERE status = 'won'", time.monotonic() + 10
    with site.connect() as database:
        before = database.execute(won).fetchall()
        while database.execute(won).fetchall() == before and time.monotonic() < deadline:
            time.sleep(0.001)


def check_stored(site, game_id, sent):
    key = uuid.UUID(game_id).hex
    log = site.query(
        f"SELECT client_id, action FROM games_loggedaction WHERE game_id = '{key}' ORDER BY seq"
    )
    actions = list(map(engine.action_from_json, sent))
    assert [client_id for client_id, _ in log] == [action["id"] for action in sent]
    assert [notation.read_action(action) for _, action in log] == actions
    [(deck, stored, seq)] = site.query(
        "SELECT deck, stored_position, seq FROM games_game game "
        f"JOIN games_deal deal ON deal.id = deal_id WHERE game.id = '{key}'"
    )
    *_, position = engine.replay(engine.VARIANTS["spider-1"], notation.read_cards(deck), actions)
    assert (stored, seq) == (notation.write_position(position), len(sent))


@pytest.mark.parametrize("site", ["embedded", "scaled"], indirect=True)
def test_kills_lose_no_move_and_no_result_and_double_none(site, deep):
    fewest = DEEP_KILLS if deep else QUICK_KILLS
    is_up, is_done, dice = Event(), Event(), random.Random(0)
    boards = [ScriptedBoard(site.member(name), is_up, is_done) for name in ("kim", "lou", "max")]
    uncounted = []
    with ThreadPoolExecutor(len(boards)) as pool:
        playing = [pool.submit(board.play) for board in boards]
        try:
            for kill in range(DEEP_KILLS):
                # A quick run too goes on until it has caught a win before its counting.
                if kill >= fewest and any(uncounted):
                    break
                is_up.set()
                await_play(boards, playing)
                time.sleep(dice.uniform(0, 0.02)) if kill % 3 else await_a_win(site)
                is_up.clear()
                site.kill()
                # Only now and then: to open SQLite's file is to recover it, which is for the site.
                if kill % 6 == 0:
                    uncounted += site.query(_UNCOUNTED)[0]
                site.start()
        finally:
            is_done.set()
            is_up.set()
    for each in playing:
        each.result()

    assert sum(board.cut_off for board in boards) >= fewest, "The kills missed the requests."
    assert any(uncounted), "No kill fell between a win and its counting."
    eventually(lambda: site.query(_UNCOUNTED) == [(0,)])
    for board in boards:
        for game_id, sent in board.acknowledged.items():
            check_stored(site, game_id, sent)
        assert wins_of(board.player) == len(board.scores)
        assert board.player.get("leaderboards/spider-1/").body["you"]["score"] == max(board.scores)


@pytest.mark.parametrize("site", ["embedded"], indirect=True)
def test_the_table_plays_on_through_a_restart(site, visitor):
    table = TablePage(visitor()).open()
    table.press("d")
    table.saved()
    site.kill()
    try:
        table.press("d")
        expect(table.page.locator("#connection")).to_contain_text("Reconnecting")
    finally:
        site.start()
    assert table.on_server()["seq"] == 2
    expect(table.page.locator("#connection")).to_be_hidden()


@pytest.mark.parametrize("site", ["embedded"], indirect=True)
def test_a_restarted_server_resumes_a_duel_and_ends_it_with_nobody_watching(site):
    host, friend = site.guest(), site.guest()
    duel = friends(host, friend)
    sleep_until(duel["starts_at"])
    game = host.play(game_of(host, duel), *up_to_run(1))
    site.kill()
    site.start()
    assert host.look(game)["piles"] == game["piles"]
    assert look(host, duel)["ends_at"] == duel["ends_at"]

    site.kill()
    site.end_soon(duel, 0)
    site.start()
    eventually(lambda: site.state_of(duel) == "finished")
    assert (look(host, duel)["result"], look(friend, duel)["result"]) == ("won", "lost")
