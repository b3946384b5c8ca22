import pytest
import time_machine
from django.contrib.sessions.models import Session

from accounts.models import User
from config import rows
from games.models import Deal, Game
from tests.support.api import DEAL, RESIGN


@pytest.mark.parametrize("model", [User, Session, Deal, Game])
def test_a_row_is_fetched_as_the_orm_would_give_it(player, model):
    player.post("me/", {"preferences": {"sound": True}}, method="PATCH")
    player.play(player.post("daily/spider-1/").body, DEAL, RESIGN)
    expected = model.objects.get()
    fetched = rows.fetch(model, expected.pk)
    for field in model._meta.concrete_fields:
        assert repr(getattr(fetched, field.attname)) == repr(getattr(expected, field.attname))


def test_an_expired_or_made_up_session_is_nobodys(player):
    game = player.deal()
    with time_machine.travel(Session.objects.get().expire_date):
        assert player.look(game)["code"] == "not_found"
    player.client.cookies["sessionid"] = "no such\x00session"
    assert player.look(game)["code"] == "not_found"
