import pytest

from accounts.models import User
from games.models import Game

from .people import choose


def test_a_visitor_is_a_guest_with_a_csrf_token(player):
    me = player.get("me/").body
    assert (me["name"], me["guest"], me["preferences"]["level"]) == ("Guest", True, "spider-1")
    assert player.client.cookies["csrftoken"].value


def test_looking_around_stores_nothing(player):
    assert player.client.get("/").status_code == 200
    assert "sessionid" not in player.client.cookies
    assert not User.objects.exists()
    assert not Game.objects.exists()


def test_preferences_are_kept_and_reach_the_page(player):
    choose(player, theme="dark")
    choose(player, four_colour=True)
    preferences = player.get("me/").body["preferences"]
    assert (preferences["theme"], preferences["four_colour"]) == ("dark", True)
    page = player.client.get("/").text
    assert 'data-theme="dark"' in page
    assert 'data-four-colour="true"' in page


@pytest.mark.parametrize("wrong", [{"theme": "<b>"}, {"sound": "loud"}, {"level": None}])
def test_a_wrong_preference_is_refused_with_the_rest(player, wrong):
    assert choose(player, table="blue", **wrong).status == 400
    assert player.get("me/").body["preferences"]["table"] == "green"
