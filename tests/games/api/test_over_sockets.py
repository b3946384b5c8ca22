"""What only a real server can show."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.support.api import DEAL, UNDO, RemotePlayer


def race(server, player, game, batches):
    tabs = [RemotePlayer(server.url, player.client.cookies) for _ in batches]
    start = Barrier(len(batches))

    def send(tab, batch):
        start.wait()
        return tab.act(game, *batch).status

    with ThreadPoolExecutor(len(batches)) as pool:
        return sorted(pool.map(send, tabs, batches))


def test_requests_racing_on_one_seq_have_one_winner(server):
    player = RemotePlayer(server.url)
    game = player.deal()
    for round_ in range(1, 7):
        batches = [[{**DEAL, "id": f"{round_}-{tab}"}, UNDO] for tab in range(4)]
        assert race(server, player, game, batches) == [200, 409, 409, 409]
        game = player.look(game)
        assert game["seq"] == 2 * round_


def test_a_batch_racing_its_own_repeats_is_applied_once(server):
    player = RemotePlayer(server.url)
    game = player.deal()
    assert race(server, player, game, [[{**DEAL, "id": "once"}]] * 4) == [200] * 4
    assert player.look(game)["seq"] == 1


def test_a_body_sent_in_chunks_is_read(server):
    chunks = iter([b'{"variant": ', b'"spider-1"}'])
    assert RemotePlayer(server.url).send("POST", "games/", chunks).status == 201


def test_a_huge_body_is_refused_however_it_is_sent(server):
    player = RemotePlayer(server.url)
    assert player.send("POST", "games/", b" " * 3_000_000).body["code"] == "too_large"
    assert player.send("POST", "games/", iter([b" " * 50_000] * 9)).body["code"] == "too_large"
