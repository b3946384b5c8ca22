import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.permissions import BasePermission
from rest_framework.views import APIView

from games.engine import VARIANTS
from games.services import play
from tests.support.api import DEAL, RESIGN, UNDO, codes, move
from tests.support.decks import dead_end, stacked

DECK = codes(stacked(t0="4H 8S", t1="9H", t2="9S"))


@pytest.fixture
def game(player):
    return player.deal("spider-2", deck=DECK)


def test_a_move_turns_up_the_card_beneath(player, game):
    after = player.play(game, move("t0", "t1"))
    assert after["piles"]["t0"] == [None, None, None, None, "4H"]
    assert after["piles"]["t1"][-2:] == ["9H", "8S"]
    assert (after["seq"], after["moves"], after["score"]) == (1, 1, 504)
    assert player.look(game) == after


class DenyAll(BasePermission):
    def has_permission(self, request, view):
        return False


def test_a_permission_class_stops_a_move_as_it_stops_a_hint(player, game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(APIView, "permission_classes", [DenyAll])
        replies = player.act(game, move("t0", "t1")), player.post(f"games/{game['id']}/hint/")
    assert {(each.status, each.body["code"]) for each in replies} == {(403, "permission_denied")}
    assert player.look(game) == game


def test_a_move_goes_through_the_usual_middleware(player, game):
    headers = player.act(game, move("t0", "t1")).headers
    assert {"Content-Security-Policy", "Content-Language", "X-Frame-Options"} <= set(headers)


def test_a_malformed_move_is_refused_in_each_callers_language(player, game):
    for language, words in ("fr", "Assurez-vous"), ("en-gb", "Ensure this value"):
        player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
        assert words in player.act(game, move("t0", "t1", 1000)).body["detail"]


def test_undo_restores_the_cards_but_not_the_counts(player, game):
    after = player.play(player.play(player.play(game, move("t0", "t1")), DEAL), UNDO, UNDO)
    assert after["piles"] == game["piles"]
    assert (after["seq"], after["moves"], after["undos"], after["score"]) == (4, 3, 2, 497)
    assert not after["can_undo"]


def test_a_batch_is_applied_whole_or_not_at_all(player, game):
    status, body, _ = player.act(game, move("t0", "t1"), move("t1", "t2", 2))
    assert (status, body["code"], body["index"]) == (422, "illegal_move", 1)
    assert "one suit" in body["detail"]
    assert player.look(game) == game


@pytest.mark.parametrize(
    "action", [UNDO, move("t1", "t0"), move("t0", "t0"), move("t0", "t12"), move("stock", "t1")]
)
def test_what_the_rules_forbid_changes_nothing(player, game, action):
    assert player.act(game, action).status == 422
    assert player.look(game) == game


@pytest.mark.parametrize("action", [DEAL, UNDO, RESIGN, move("t1", "t2")])
def test_a_finished_game_takes_no_action(player, game, action):
    over = player.play(game, move("t0", "t1"), RESIGN)
    assert over["status"] == "ended"
    status, body, _ = player.act(over, action)
    assert (status, body["code"]) == (422, "game_over")


@pytest.mark.parametrize("slug", VARIANTS)
def test_every_game_can_be_won(player, slug):
    won = player.win_practice(slug)
    assert (won["status"], won["runs"]) == ("won", VARIANTS[slug].runs_to_win)


@pytest.mark.parametrize("seq", [0, 2])
def test_another_seq_is_a_conflict_that_carries_the_game(player, game, seq):
    now = player.play(game, DEAL)
    status, body, _ = player.act({**game, "seq": seq}, DEAL)
    assert (status, body["snapshot"]) == (409, now)


def test_a_repeated_batch_is_known_by_its_ids(player, game):
    batch = [{**DEAL, "id": "a"}, {**DEAL, "id": "b"}]
    first = player.play(game, *batch)
    assert player.act(game, *batch)[:2] == (200, first)


def test_a_repeat_of_the_batch_that_ended_the_game_is_accepted(player, game):
    over = player.play(game, {**RESIGN, "id": "a"})
    assert player.act(game, {**RESIGN, "id": "a"})[:2] == (200, over)


def test_an_old_id_on_another_action_is_no_repeat(player, game):
    player.play(game, {**DEAL, "id": "a"})
    assert player.act(game, {**move("t0", "t1"), "id": "a"}).status == 409


def test_a_batch_applied_in_part_is_told_how_much(player, game):
    now = player.play(game, {**DEAL, "id": "a"})
    status, body, _ = player.act(game, {**DEAL, "id": "a"}, {**DEAL, "id": "b"})
    assert (status, body["applied"], body["snapshot"]) == (409, 1, now)


def test_a_game_at_its_limit_can_still_be_given_up(player, game, monkeypatch):
    monkeypatch.setattr(play, "MOST_ACTIONS", 2)
    full = player.play(game, DEAL, UNDO)
    assert player.act(full, DEAL).body["code"] == "too_long"
    assert player.play(full, RESIGN)["status"] == "ended"


def test_an_undo_reads_no_more_of_a_long_log_than_of_a_short_one(player, game):
    def queries_for_undo(game):
        game = player.play(game, DEAL)
        with CaptureQueriesContext(connection) as queries:
            game = player.play(game, UNDO)
        return game, [query["sql"] for query in queries if "loggedaction" in query["sql"]]

    game, early = queries_for_undo(game)
    _, late = queries_for_undo(player.play(game, *[DEAL, UNDO] * 100))
    assert len(early) == len(late) == 2
    assert '"seq" = 203' in late[0]


def test_each_hint_has_its_reason_beside_it(player, game):
    reply = player.post(f"games/{game['id']}/hint/").body
    assert reply["hints"] == [move("t0", "t2"), move("t0", "t1"), DEAL]
    assert reply["reasons"] == ["Turns up a card", "Turns up a card", "Brings new cards"]


def test_a_hint_is_counted_where_undo_cannot_reach(player, game):
    game = player.play(game, DEAL, UNDO)
    hints = player.post(f"games/{game['id']}/hint/").body["hints"]
    assert hints[:2] == [move("t0", "t2"), move("t0", "t1")]
    after = player.play(game, hints[0], UNDO)
    assert after["hints"] == 1


def test_a_finished_game_has_no_hint(player, game):
    player.play(game, RESIGN)
    assert player.post(f"games/{game['id']}/hint/").status == 422


def test_a_hint_that_finds_nothing_is_not_help(player):
    deck, plays = dead_end()
    game = player.play(player.deal("spider-4", deck=codes(deck)), *plays)
    assert player.post(f"games/{game['id']}/hint/").body["hints"] == []
    assert player.look(game)["hints"] == 0
