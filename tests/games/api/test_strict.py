"""Strict games: no help, and a result from the moment of the deal."""

from datetime import timedelta

import pytest
import time_machine
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.inbox.kinds import sentence_of
from accounts.models import Notice
from games import engine
from games.models import Game
from games.services import strict
from games.tasks import clear_untouched_games, close_abandoned_strict_games
from tests.support.api import DEAL, RESIGN, UNDO, Player, codes


@pytest.fixture
def time():
    with time_machine.travel("2030-03-09 12:00+00:00", tick=False) as traveller:
        yield traveller


@pytest.fixture(autouse=True)
def _solver_on(settings):
    settings.SOLVER = True


def refusal(reply):
    return reply.status, reply.body["code"]


def is_a_loss(game):
    return Game.objects.results().filter(pk=game["id"], status="ended").exists()


def test_no_help_is_given_and_asking_changes_nothing(player):
    game = player.play(player.deal(strict=True), DEAL)
    assert (game["strict"], game["ranked"], game["can_undo"]) == (True, True, False)
    assert refusal(player.act(game, UNDO)) == (422, "aids_off")
    for route, code in [("hint", "aids_off"), ("restart", "strict"), ("coach", "strict")]:
        assert refusal(player.post(f"games/{game['id']}/{route}/")) == (422, code)
    assert player.look(game) == game


def test_the_deal_is_random_whatever_the_player_prefers(player):
    player.post("me/", {"preferences": {"winnable": True}}, method="PATCH")
    assert not player.deal(strict=True)["winnable"]


def test_the_preference_alone_deals_no_strict_game(player):
    player.post("me/", {"preferences": {"strict": True}}, method="PATCH")
    assert not player.deal()["strict"]


@pytest.mark.parametrize(
    ("asked", "status"),
    [
        ({"variant": "spider-1", "winnable": True}, 400),
        ({"variant": "spider-1", "deck": codes(engine.VARIANTS["spider-1"].cards)}, 400),
        ({"variant": "simple-simon"}, 422),
    ],
)
def test_a_deal_that_could_be_looked_up_is_refused_and_ends_nothing(player, asked, status):
    game = player.deal(strict=True)
    assert player.post("games/", asked | {"strict": True, "ends": [game["id"]]}).status == status
    assert player.look(game) == game


def test_a_face_down_stock_is_enough():
    offered = {slug for slug, variant in engine.VARIANTS.items() if strict.is_offered(variant)}
    assert {"spider-4", "klondike-3", "beetle", "pyramid"} <= offered
    assert not {"simple-simon", "mrs-mop"} & offered


def test_it_cannot_be_set_aside_for_another_deal(player):
    game = player.deal(strict=True)
    reply = player.post("games/", {"variant": "spider-1", "strict": True, "ends": []})
    assert (*refusal(reply), reply.body["game"]) == (422, "game_under_way", game["id"])


def test_a_press_that_is_sent_twice_deals_once(player):
    asked = {"variant": "spider-1", "strict": True, "ends": [player.deal()["id"]]}
    assert [player.post("games/", asked).status for _ in range(2)] == [201, 422]
    assert not Game.objects.results().exists()


def test_the_table_comes_back_to_it_and_nobody_else_sees_it(player, stranger):
    game = player.deal("spider-2", strict=True)
    assert player.get("variants/spider-2/saved/").body == {"game": game["id"]}
    assert player.client.get("/play/spider-2/").context["start"]["game"] == game
    assert stranger.get(f"games/{game['id']}/").status == 404
    assert stranger.client.get(f"/games/{game['id']}/same-deal/").status_code == 404


def test_once_it_is_over_its_deal_can_be_practised(player):
    lost = player.play(player.deal(strict=True), RESIGN)
    again = player.post(f"games/{lost['id']}/restart/").body
    assert (again["strict"], again["ranked"], again["aids"]) == (False, False, True)
    assert player.post(f"games/{lost['id']}/review/").status == 202
    assert is_a_loss(lost)


def test_the_coach_knows_a_copy_by_its_open_cards_alone(player, monkeypatch):
    monkeypatch.setattr(engine, "shuffled", lambda variant: variant.cards)
    game = player.deal("spider-4", strict=True)
    deck = codes(Game.objects.get().deal.cards)
    same_in_sight = [*deck[:44][::-1], *deck[44:54], *deck[54:][::-1]]
    same_out_of_sight = [*deck[:44], *deck[45:54], deck[44], *deck[54:]]
    copies = [player.deal("spider-4", deck=cards) for cards in (same_in_sight, same_out_of_sight)]
    assert [player.post(f"games/{copy['id']}/coach/").status for copy in copies] == [422, 202]
    assert player.look(game) == game


def test_one_left_for_a_week_is_lost_and_its_player_is_told(player, time):
    left, resumed = player.deal(strict=True), player.deal("spider-2", strict=True)
    ordinary = player.play(player.deal("spider-4"), DEAL)
    time.shift(timedelta(days=7, seconds=-1))
    player.play(resumed, DEAL)
    clear_untouched_games()
    close_abandoned_strict_games()
    assert player.look(left) == left

    time.shift(1)
    close_abandoned_strict_games()
    close_abandoned_strict_games()
    assert [is_a_loss(game) for game in (left, resumed, ordinary)] == [True, False, False]
    assert "left for a week" in sentence_of(Notice.objects.get())
    assert refusal(player.act(left, DEAL)) == (422, "game_over")

    time.shift(timedelta(days=7))
    close_abandoned_strict_games()
    assert (is_a_loss(resumed), player.look(resumed)["seconds"]) == (True, 0)


_PRESSES = {
    "deal a row": lambda player, game: player.act(player.look(game), DEAL),
    "undo": lambda player, game: player.act(player.look(game), UNDO),
    "give up": lambda player, game: player.act(player.look(game), RESIGN),
    "restart": lambda player, game: player.post(f"games/{game['id']}/restart/"),
    "coach": lambda player, game: player.post(f"games/{game['id']}/coach/"),
    "new deal": lambda player, game: player.deal(),
    "new strict deal": lambda player, game: player.deal(strict=True),
    "replace": lambda player, game: player.post(
        "games/", {"variant": "spider-2", "ends": [game["id"]]}
    ),
    "tidy up": lambda player, game: clear_untouched_games(),
}


@settings(max_examples=25)
@given(presses=st.lists(st.sampled_from(list(_PRESSES)), max_size=4))
def test_whatever_is_pressed_it_ends_as_one_loss(db, time, presses):
    player = Player()
    game = player.deal(strict=True)
    for press in presses:
        time.shift(timedelta(days=2))
        _PRESSES[press](player, game)
    time.shift(timedelta(days=7))
    clear_untouched_games()
    close_abandoned_strict_games()
    results = Game.objects.results().filter(deal__games=game["id"])
    assert [(str(each.pk), each.terms.strict, each.undos) for each in results] == [
        (game["id"], True, 0)
    ]
