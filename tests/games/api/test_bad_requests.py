import json
import uuid

import pytest
import time_machine
from hypothesis import given
from hypothesis import strategies as st

from tests.support.api import DEAL, RESIGN, Player, codes, move
from tests.support.decks import seeded


@pytest.fixture
def game(player):
    return player.deal()


def actions(game):
    return f"games/{game['id']}/actions/"


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"seq": 0},
        {"actions": [DEAL]},
        *({"seq": seq, "actions": [DEAL]} for seq in ["0", -1, 0.5, False, None, 10**30]),
        *({"seq": 0, "actions": batch} for batch in [[], "deal", DEAL, None, [DEAL] * 101]),
        *(
            {"seq": 0, "actions": [action]}
            for action in [
                None,
                "deal",
                {},
                {"type": "cheat"},
                {"type": ["deal"]},
                {"type": "move", "from": "t0"},
                move("t0", "nowhere"),
                move("t0", "t1", 0),
                move("t0", "t1", True),
                {**DEAL, "id": "x" * 65},
                {**DEAL, "id": "\x00"},
                {**DEAL, "id": "\ud800"},
            ]
        ),
    ],
)
def test_a_malformed_batch_changes_nothing(player, game, body):
    status, reply, _ = player.post(actions(game), body)
    assert (status, reply["code"]) == (400, "malformed")
    assert player.look(game) == game


def test_the_message_says_where_the_fault_is(player, game):
    reply = player.act(game, DEAL, move("t0", "t1", 0))
    assert reply.body["detail"].startswith("actions.1.count: ")


@pytest.mark.parametrize(
    "content", [b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 30_000, b'{"seq": NaN}', b"9" * 9000]
)
def test_what_is_not_a_json_object_is_malformed(player, game, content):
    assert player.send("POST", actions(game), content).status == 400


@pytest.mark.parametrize(
    "kind", ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"]
)
def test_only_json_is_read(player, game, kind):
    content = json.dumps({"seq": 0, "actions": [DEAL]}).encode()
    assert player.send("POST", actions(game), content, content_type=kind).status == 400


def test_an_oversized_request_is_refused(player, game):
    status, body, _ = player.post(actions(game), {"seq": 0, "actions": [DEAL], "x": "x" * 70_000})
    assert (status, body["code"]) == (413, "too_large")
    assert player.look(game) == game


def test_a_guest_needs_the_csrf_token_too(player, game):
    content = json.dumps({"seq": 0, "actions": [DEAL]}).encode()
    status, body, _ = player.send("POST", actions(game), content, **{"X-CSRFToken": "wrong"})
    assert (status, body["code"]) == (403, "csrf")


@pytest.mark.parametrize("has_played", [False, True])
def test_a_strangers_unfinished_game_does_not_exist(player, stranger, game, has_played):
    if has_played:
        stranger.deal()
    path = f"games/{game['id']}/"
    replies = [
        stranger.get(path),
        stranger.act(game, DEAL),
        stranger.post(f"{path}hint/"),
        stranger.post(f"{path}restart/"),
        stranger.post(f"{path}clock/", {"event": "beat"}),
    ]
    unknown = stranger.get(f"games/{uuid.uuid4()}/")
    assert [reply[:2] for reply in replies] == [(404, unknown.body)] * 5
    assert player.look(game) == game


def test_a_finished_game_can_be_seen_but_not_touched(player, stranger, game):
    over = player.play(game, DEAL, RESIGN)
    assert stranger.look(game) == over
    assert stranger.act(over, DEAL).status == 404


@pytest.mark.parametrize("path", ["games/7/", "nothing/", "variants/poker/"])
def test_an_unknown_address_is_a_json_error(player, path):
    assert player.get(path).body["code"] == "not_found"


@time_machine.travel("2030-01-01 12:00:45+00:00", tick=False)
def test_requests_that_come_too_fast_are_told_when_to_return(player, stranger, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"play": (2, 3)}
    game = player.play(player.play(player.deal(), DEAL), DEAL)
    status, _, headers = player.act(game, DEAL)
    assert (status, headers["Retry-After"]) == (429, "15")
    assert player.look(game) == game

    # The address has one request left, which the refused one did not use up.
    other = stranger.play(stranger.deal(), DEAL)
    assert stranger.act(other, DEAL).status == 429
    settings.THROTTLE = False
    assert player.act(game, DEAL).status == 200


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
keys = st.sampled_from(["type", "from", "to", "count", "id", "seq", "actions", "deck"])
words = st.sampled_from(["move", "deal", "undo", "t0", "t1", "t99", "stock", "done", 0, 1, 2])
junk = st.recursive(
    scalars | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner),
    max_leaves=12,
)


@given(junk | st.fixed_dictionaries({"seq": words, "actions": st.lists(junk, max_size=3)}))
def test_junk_is_never_a_500_and_a_refusal_changes_nothing(db, body):
    player = Player()
    game = player.deal()
    status = player.post(actions(game), body).status
    assert status in {200, 400, 409, 422}
    assert (player.look(game) == game) == (status != 200)


def test_each_action_of_a_batch_counts_against_the_rate(player, settings):
    most, _ = settings.RATE_LIMITS["play"]
    assert most >= 1_000, "A long queue from a board that was offline must go through."
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"play": (250, 10_000)}
    hundred = [DEAL, {"type": "undo"}] * 50
    with time_machine.travel(0, tick=False):
        game = player.deal(deck=codes(seeded("spider-1", 0)))
        refused = [player.act(game, *[DEAL] * 100).status for _ in range(5)]
        assert refused == [422] * 5, "A batch that stores nothing counts as one."
        game = player.play(game, *hundred, *hundred)
        assert player.act(game, *hundred).status == 429
        assert player.look(game)["seq"] == 200
    with time_machine.travel(60, tick=False):
        assert player.act(game, *hundred).status == 200
