"""Moves by socket, on a real server."""

import json
import secrets
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support import odd
from tests.support.api import DEAL, RESIGN, UNDO, RemotePlayer, codes, move
from tests.support.decks import stacked
from tests.support.duels import hear, open_socket
from tests.support.server import Server

DECK = codes(stacked(t0="8S", t1="9H", t2="9S"))
PASSWORD = "silk and patience"
SIGNED_OUT, TOO_FAST = 4403, 4429


def socket_of(player, game, **options):
    return open_socket(player, f"/ws/games/{game['id']}/", **options)


def ask(socket, message):
    socket.send(json.dumps(message))
    return hear(socket)


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket, lambda message: False)
    return closed.value.rcvd.code


def submit(player, path, **fields):
    token = player.client.cookies["csrftoken"]
    assert player.client.post(path, data={"csrfmiddlewaretoken": token, **fields}).is_redirect


def sign_up(player):
    name = f"player{secrets.token_hex(4)}"
    passwords = dict.fromkeys(["password1", "password2"], PASSWORD)
    submit(player, "/accounts/signup/", username=name, email=f"{name}@example.com", **passwords)
    return name


@pytest.fixture
def remote(server):
    return RemotePlayer(server.url)


def alike(body):
    """Without what differs between two games on the same cards."""
    if "snapshot" in body:
        return body | {"snapshot": alike(body["snapshot"])}
    return {name: body[name] for name in body.keys() - {"id", "deck_hash", "seconds"}}


actions = st.sampled_from([DEAL, UNDO, RESIGN, move("t0", "t1"), move("t1", "t2"), {"type": "x"}])
named = st.builds(lambda action, name: action | {"id": name}, actions, st.sampled_from("ab"))
batches = st.fixed_dictionaries({"seq": st.integers(0, 2), "actions": st.lists(named, max_size=3)})


def test_each_message_is_answered_as_the_route_would(remote):
    @settings(max_examples=25)
    @given(st.lists(batches | odd.values, max_size=6))
    def play(messages):
        one, other = (remote.deal("spider-2", deck=DECK) for _ in range(2))
        with socket_of(remote, one) as socket:
            for message in messages:
                path, content = f"games/{other['id']}/actions/", json.dumps(message).encode()
                reply, answer = remote.send("POST", path, content), ask(socket, message)
                assert answer["status"] == reply.status
                assert alike(answer["body"]) == alike(reply.body)

    play()


def test_bad_messages_are_refused_in_order_and_the_socket_plays_on(remote):
    game = remote.deal()
    longest = [{**each, "id": "x" * 64} for each in [DEAL, UNDO] * 50]
    messages = ["{", b"\xff", " " * 70_000, json.dumps({"seq": 0, "actions": longest})]
    with socket_of(remote, game) as socket:
        for message in messages:
            socket.send(message)
        assert [hear(socket)["status"] for _ in messages[:-1]] == [400, 400, 413]
        assert hear(socket)["body"].get("code") in {None, "unseen_card"}
        assert ask(socket, {"seq": remote.look(game)["seq"], "actions": [DEAL]})["status"] == 200


def test_a_beat_has_an_answer_of_its_own_with_no_status(remote):
    game = remote.play(remote.deal(), DEAL)
    with socket_of(remote, game) as socket:
        assert ask(socket, {"clock": {"event": "x"}})["clock"]["status"] == 400
        answer = ask(socket, {"clock": {"event": "beat"}})
    assert list(answer) == ["clock"]
    assert answer["clock"]["body"]["seconds"] == remote.look(game)["seconds"] > 0


def test_a_refusal_is_in_the_sockets_language(remote):
    remote.client.cookies["django_language"] = "de"
    game, batch = remote.deal(), {"seq": 0, "actions": [UNDO]}
    path, content = f"games/{game['id']}/actions/", json.dumps(batch).encode()
    german = remote.send("POST", path, content, **{"Accept-Language": "de"}).body
    with socket_of(remote, game) as socket:
        assert ask(socket, batch)["body"] == german != remote.act(game, UNDO).body


def test_only_the_games_player_may_open_it_and_only_from_this_site(remote, server):
    game, other = remote.deal(), RemotePlayer(server.url)
    other.deal()
    for player, origin in ((other, None), (remote, "https://elsewhere.example")):
        with pytest.raises(InvalidStatus):
            socket_of(player, game, origin=origin)


def test_moves_that_were_sent_as_the_tab_closed_are_played(remote):
    game = remote.deal()
    with socket_of(remote, game) as socket:
        for seq in range(4):
            socket.send(json.dumps({"seq": seq, "actions": [DEAL]}))
    assert any(remote.look(game)["seq"] == 4 for _ in range(500))


def test_signing_out_closes_that_devices_socket_alone(remote, server):
    name, game, phone = sign_up(remote), remote.deal(), RemotePlayer(server.url)
    submit(phone, "/accounts/login/", login=name, password=PASSWORD)
    with socket_of(remote, game) as leaving, socket_of(phone, game) as staying:
        submit(remote, "/accounts/logout/")
        assert closing_code(leaving) == SIGNED_OUT
        assert ask(staying, {"seq": 0, "actions": [DEAL]})["status"] == 200


def test_a_new_password_closes_the_other_devices_socket(remote, server):
    name, game, thief = sign_up(remote), remote.deal(), RemotePlayer(server.url)
    submit(thief, "/accounts/login/", login=name, password=PASSWORD)
    new = dict.fromkeys(["password1", "password2"], f"more {PASSWORD}")
    with socket_of(thief, game) as socket:
        submit(remote, "/accounts/password/change/", oldpassword=PASSWORD, **new)
        assert closing_code(socket) == SIGNED_OUT


def test_a_guests_socket_makes_no_move_once_they_have_an_account(remote):
    game = remote.deal()
    with socket_of(remote, game) as socket, suppress(ConnectionClosed):
        sign_up(remote)
        assert ask(socket, {"seq": 0, "actions": [DEAL]})["status"] == 404
    assert remote.look(game)["seq"] == 0


def test_a_flood_is_cut_off(remote):
    with socket_of(remote, remote.deal(), max_queue=None) as socket:
        with suppress(ConnectionClosed):
            for _ in range(20_000):
                socket.send('{"seq": 9, "actions": [{"type": "deal"}]}')
        assert closing_code(socket) == TOO_FAST


@pytest.mark.once
def test_the_socket_and_the_route_share_one_rate_limit():
    with Server(SPINNERET_THROTTLE="on") as server:
        player = RemotePlayer(server.url)
        game, actions = player.deal("spider-2", deck=DECK), [DEAL, UNDO] * 50
        with socket_of(player, game) as socket:
            # A minute may end on the way, but not two.
            for seq in range(0, 6_200, 100):
                if (answer := ask(socket, {"seq": seq, "actions": actions}))["status"] != 200:
                    break
        assert (answer["status"], answer["body"]["code"]) == (429, "too_fast")
        assert seq >= 2_900
        assert answer["retry_after"] < 2 or player.act(player.look(game), *actions).status == 429
