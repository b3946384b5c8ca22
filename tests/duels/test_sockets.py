import json
import time
from itertools import pairwise

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from games import engine
from tests.games.engine.wins import winning_game
from tests.support.api import RemotePlayer
from tests.support.duels import (
    WIN,
    friends,
    game_of,
    hear,
    invite,
    join,
    look,
    open_socket,
    up_to_run,
)

CLOSE_FRAME = b"\x88\x80\0\0\0\0"


@pytest.fixture
def pair(site):
    return RemotePlayer(site.url), RemotePlayer(site.url)


def room(player, duel, **options):
    return open_socket(player, f"/ws/duels/{duel['code']}/", **options)


def test_the_socket_follows_a_duel_from_invitation_to_result(pair):
    host, friend = pair
    duel = host.post("duels/", {"mode": "friend"}).body
    with room(host, duel) as socket:
        assert hear(socket).keys() == duel.keys()
        friend.post(f"duels/{duel['code']}/join/")
        assert hear(socket)["status"] == "countdown"
        assert hear(socket, lambda news: news["status"] != "countdown")["status"] == "playing"
        friend.play(game_of(friend, duel), *up_to_run(1))
        # The poll that reports cards turned up may get its message in first.
        run = hear(socket, lambda news: news["opponent"]["cleared"])
        assert (run["opponent"]["cleared"], run["status"]) == (13, "playing")
        end = hear(socket, lambda news: news["status"] == "finished")
        assert (end["result"], end["reason"]) == ("lost", "time")


def test_a_card_turned_up_between_runs_reaches_the_opponent(pair):
    positions = [engine.opening(engine.VARIANTS["spider-1"], winning_game("spider-1")[0])]
    for play in WIN:
        positions.append(engine.apply(positions[-1], play)[0])
    count = next(
        count
        for count, (before, after) in enumerate(pairwise(positions))
        if after.turned_up > before.turned_up and after.runs == before.runs
    )
    host, friend = pair
    duel = friends(host, friend, seconds=120)
    with room(friend, duel) as socket:
        hear(socket, lambda news: news["status"] == "playing")
        host.play(host.play(game_of(host, duel), *WIN[:count]), WIN[count])
        turned_up = positions[count + 1].turned_up
        news = hear(socket, lambda news: news["opponent"]["turned_up"] == turned_up)
    assert news["you"]["turned_up"] == 0


def test_a_guest_who_left_the_waiting_page_is_called_through_the_inbox(pair):
    host, friend = pair
    duel = invite(host)
    with room(host, duel) as socket:
        hear(socket)
    time.sleep(0.5)
    with open_socket(host, "/ws/inbox/") as inbox:
        assert hear(inbox)["calls"] == []
        assert join(friend, duel).body["status"] == "waiting"
        assert hear(inbox)["calls"][0]["code"] == duel["code"]
        with room(friend, duel) as waiting:
            hear(waiting)
            with room(host, duel):
                assert hear(waiting, lambda news: news["status"] != "waiting")["game"]


def test_presence_follows_the_opponents_last_tab(pair):
    duel = friends(*pair)
    with room(pair[0], duel) as socket:
        with room(pair[1], duel) as staying:
            hear(staying)
            with room(pair[1], duel) as leaving:
                hear(leaving)
            time.sleep(0.5)
            assert look(pair[0], duel)["opponent"]["connected"]
            socket.send(json.dumps({"type": "say", "phrase": "luck"}))
            assert (
                hear(staying, lambda news: news["opponent"]["said"])["opponent"]["said"]
                == "Good luck!"
            )
            hear(socket, lambda news: news["you"]["said"])
        assert hear(socket, lambda news: not news["opponent"]["connected"], patience=4)


def test_news_for_a_socket_that_is_closing_is_dropped_quietly(site, pair):
    duel = friends(*pair)
    for delay in range(30):
        with room(pair[0], duel) as one, room(pair[1], duel) as other:
            hear(other)
            hear(one, lambda news: news["opponent"]["connected"])
            # The news that one has left meets the other's own close frame.
            other.socket.sendall(CLOSE_FRAME)
            time.sleep(delay / 20_000)
            one.socket.sendall(CLOSE_FRAME)
    assert "Traceback" not in site.log


def test_closing_the_socket_leaves_the_queue(pair):
    duel = pair[0].post("duels/", {"mode": "online"}).body
    with room(pair[0], duel) as socket:
        hear(socket)
    time.sleep(0.5)
    other = pair[1].post("duels/", {"mode": "online"}).body
    assert other["status"] == "waiting"

    # Coming back, the first player is paired by the job, and the later search follows them.
    with room(pair[1], other) as socket, room(pair[0], duel):
        assert hear(socket, lambda news: news["status"] != "waiting")["code"] == duel["code"]


@pytest.mark.parametrize("origin", ["https://evil.example", "null", "http://127.0.0.1:1"])
def test_a_socket_from_another_origin_is_refused(site, pair, origin):
    duel = friends(*pair)
    with pytest.raises(InvalidStatus, match="403"):
        room(pair[0], duel, origin=origin)
    with room(pair[0], duel, origin=site.url) as socket:
        assert hear(socket)["code"] == duel["code"]


def test_a_socket_from_someone_outside_the_duel_is_refused(site, pair):
    duel, outsider = friends(*pair), RemotePlayer(site.url)
    for _ in ("with no session", "as a guest"):
        for path in (f"/ws/duels/{duel['code']}/", "/ws/duels/nothing/", "/ws/elsewhere/"):
            with pytest.raises(InvalidStatus, match="403"):
                open_socket(outsider, path)
        outsider.deal()


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["{"], 4400),
        (["[]"], 4400),
        ([b"\x00"], 4400),
        (['{"type": "say", "phrase": "<b>"}'], 4400),
        (['{"type": "say", "phrase": ["luck"]}'], 4400),
        (['{"type": "duel.changed"}'], 4400),
        (["x" * 1000], 4413),
        (["x" * 200_000], 1009),
        (['{"type": "ping"}'] * 40, 4429),
    ],
    ids=lambda value: str(value)[:30],
)
def test_abuse_closes_that_socket_alone(site, pair, messages, code):
    duel = friends(*pair)
    with room(pair[0], duel) as calm, room(pair[1], duel) as abusive:
        hear(abusive)

        def abuse():
            for message in messages:
                abusive.send(message)
            hear(abusive, lambda news: False)

        with pytest.raises(ConnectionClosed) as closed:
            abuse()
        # For a frame past its limit, Daphne drops the connection with no closing word.
        assert (closed.value.rcvd.code if closed.value.rcvd else 1009) == code
        pair[1].post(f"duels/{duel['code']}/resign/")
        assert hear(calm, lambda news: news["result"])["result"] == "won"
    assert "Traceback" not in site.log
