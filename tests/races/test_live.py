"""Sockets, restarts and things that happen at the same moment, on a real server in each mode."""

import json
import time
from contextlib import ExitStack
from datetime import datetime
from functools import partial

import pytest
from websockets.exceptions import InvalidStatus

from games.engine import action_to_json
from tests.support.api import DEAL, RemotePlayer
from tests.support.at_once import together
from tests.support.duels import RIGGED, WIN, hear, open_socket, scaled_site, sleep_until, up_to_run
from tests.support.races import do, game_of, host, look, play, table
from tests.support.server import Server

pytestmark = pytest.mark.long

#: The job as a worker would run it, but at the very deadline.
JOB_AT = """
import time
from datetime import datetime
from races.tasks import close_rounds
time.sleep(max(datetime.fromisoformat("{ends_at}").timestamp() - time.time(), 0))
close_rounds()
"""
CLOCKS = {"now", "as_of"}


@pytest.fixture(scope="module", params=["embedded", pytest.param("scaled", marks=pytest.mark.once)])
def servers(request):
    if request.param == "scaled":
        with scaled_site() as site:
            yield site.servers
    else:
        with Server(**RIGGED) as server:
            yield server, server


def gather(servers, count, **terms):
    """A room of guests, who take turns between the servers. The first is its host."""
    players = [RemotePlayer(servers[number % 2].url) for number in range(count)]
    race = host(players[0], name="p2", **terms)
    for number, player in enumerate(players[1:], 3):
        do(player, race, "join", name=f"p{number}")
    return race, players


def listen(player, race):
    return open_socket(player, f"/ws/races/{race['code']}/")


def test_a_socket_sends_what_the_api_gives_and_only_when_there_is_news(servers):
    race, (ada, bob) = gather(servers, 2)
    visitor = RemotePlayer(servers[1].url)
    with listen(bob, race) as his, listen(visitor, race) as onlookers:
        for player, socket in ((bob, his), (visitor, onlookers)):
            heard, asked = hear(socket), look(player, race)
            assert heard.keys() == asked.keys()
            assert all(heard[key] == asked[key] for key in heard.keys() - CLOCKS)
        with pytest.raises(TimeoutError):
            his.recv(1.1)
        onlookers.send('{"type": "ping"}')
        assert hear(onlookers)["status"] == "waiting"

        do(ada, race, "start")
        assert (
            hear(his, lambda news: news["status"] == "playing")["game"] == look(bob, race)["game"]
        )
        game = game_of(ada, race)
        for action in up_to_run(3):
            game = ada.play(game, action)
        heard = [hear(onlookers)]
        while heard[-1]["standings"][0]["progress"] < 39:
            heard.append(hear(onlookers))

    assert {news["game"] for news in heard} == {None}
    assert game["id"] not in json.dumps(heard)
    first, *_, last = (datetime.fromisoformat(news["as_of"]) for news in heard)
    assert len(heard) <= 2 + 2 * (last - first).total_seconds()
    with pytest.raises(InvalidStatus), listen(ada, {"code": "nowhere"}):
        pass


def test_finishes_the_deadline_and_the_job_together_give_one_result(servers):
    race, players = gather(servers, 5, seconds=8, rounds=1)
    race = do(players[0], race, "start")
    sleep_until(race["starts_at"])
    last = action_to_json(WIN[-1])
    games = [play(player, race, *WIN[:-1]) for player in players[:4]]

    def finish(index, early):
        sleep_until(race["ends_at"], early)
        return players[index].act(games[index], last).status

    def glance(player):
        # The API gives the deadline to the millisecond, rounded down.
        sleep_until(race["ends_at"], 0.001)
        return look(player, race)

    with ExitStack() as stack:
        sockets = [stack.enter_context(listen(player, race)) for player in players[:2]]
        job = stack.enter_context(
            servers[0].spawn("shell", "--no-imports", "-c", JOB_AT.format(**race))
        )
        finishes = [partial(finish, *each) for each in enumerate((-0.3, -0.012, -0.004, 0))]
        glances = [partial(glance, RemotePlayer(server.url)) for server in servers * 2]
        outcomes = together(*finishes, *glances)
        heard = [hear(socket, lambda news: news["status"] == "finished") for socket in sockets]
    assert job.returncode == 0

    final = look(players[4], race)
    assert (final["status"], final["version"]) == ("finished", race["version"] + 1)
    assert all(seen["standings"] == final["standings"] for seen in outcomes[4:] + heard)
    states = dict(table(final, "state"))
    for index, status in enumerate(outcomes[:4]):
        expected = {200: ("won", "won"), 422: ("stopped", "ended")}[status]
        assert (states[f"p{index + 2}"], players[index].look(games[index])["status"]) == expected
    assert sum(points for _, points in table(final, "points")) == 4 * 4


def test_a_restart_keeps_the_position_and_the_clock_and_the_job_ends_the_round(servers):
    race, (ada, bob) = gather(servers, 2, seconds=3600)
    short = do(bob, host(bob, seconds=5), "start")
    race = do(ada, race, "start")
    sleep_until(race["starts_at"])
    game = play(ada, race, DEAL)
    servers[0].kill()
    servers[0].start()
    with listen(ada, race) as socket:
        back = hear(socket)
    assert (back["status"], back["ends_at"], back["game"]) == (
        "playing",
        race["ends_at"],
        game["id"],
    )
    assert ada.look(game)["piles"] == game["piles"]

    # Looking at the room would end the round, and looking at the game does not.
    sleep_until(short["ends_at"])
    deadline = time.monotonic() + 60
    while bob.look({"id": short["game"]})["status"] == "playing":
        assert time.monotonic() < deadline
        time.sleep(0.2)
