import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.forms import model_to_dict
from django.utils import timezone

from accounts.models import User
from core import rows
from games.models import Deal, Game, LoggedAction
from games.services import access, play
from tests.support.api import DEAL, RESIGN


@pytest.mark.parametrize("model", [User, Session, Deal, Game])
def test_a_row_is_fetched_as_the_orm_would_give_it(player, model):
    player.post("me/", {"preferences": {"sound": True}}, method="PATCH")
    player.play(player.post("daily/spider-1/").body, DEAL, RESIGN)
    expected = model.objects.get()
    fetched = rows.fetch(model, expected.pk)
    for field in model._meta.concrete_fields:
        assert repr(getattr(fetched, field.attname)) == repr(getattr(expected, field.attname))


def test_a_related_row_comes_in_the_same_query(player, django_assert_num_queries):
    player.post("daily/spider-1/")
    expected = Game.objects.select_related("deal").get()
    with django_assert_num_queries(1):
        deal = rows.fetch(Game, expected.pk, related="deal").deal
    assert model_to_dict(deal) == model_to_dict(expected.deal)


@pytest.mark.parametrize("meanwhile", ["a move", "the end of a race"])
def test_a_move_is_not_saved_over_what_happened_since_its_game_was_read(
    player, monkeypatch, meanwhile
):
    game = player.deal()

    def read_and_be_overtaken(**asked):
        monkeypatch.undo()
        read = access.own_game(**asked)
        if meanwhile == "a move":
            player.play(game, DEAL)
        else:
            play.stop(Game.objects.get(), at=timezone.now())
        return read

    monkeypatch.setattr(play, "own_game", read_and_be_overtaken)
    code = player.act(game, DEAL, DEAL).body["code"]
    assert (code, Game.objects.get().seq, LoggedAction.objects.count()) == (
        ("stale", 1, 1) if meanwhile == "a move" else ("game_over", 0, 0)
    )


def test_an_expired_or_made_up_session_is_nobodys(player):
    game = player.deal()
    with time_machine.travel(Session.objects.get().expire_date):
        assert player.look(game)["code"] == "not_found"
    player.client.cookies["sessionid"] = "no such\x00session"
    assert player.look(game)["code"] == "not_found"
