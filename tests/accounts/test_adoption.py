import pytest
from django.db import connection

from accounts.models import User
from accounts.signals import guest_adopted
from tests.support.api import DEAL, RESIGN, codes
from tests.support.decks import seeded

from .people import choose, make_account, name_of, sign_in, sign_up


def test_other_apps_hear_before_the_guest_goes(transactional_db, player, hear):
    heard = []

    def listen(guest, player, **_):
        there = User.objects.filter(pk=guest.pk).exists()
        heard.append((guest.is_guest, player.username, there, connection.in_atomic_block))

    hear(guest_adopted, listen)
    player.deal()
    sign_up(player.client, "Ada")
    assert heard == [(True, "Ada", True, True)]
    assert User.objects.get().username == "Ada"


def test_games_finished_and_under_way_come_along(player, stranger, ada):
    won = player.win_practice()
    started = player.play(player.deal(), DEAL)
    sign_in(player.client, "Ada")
    sign_in(stranger.client, "Ada")
    assert {str(game.pk) for game in ada.games.all()} == {won["id"], started["id"]}
    assert stranger.play(started, DEAL)["seq"] == 2


def test_a_guest_game_begun_during_someone_elses_ban_comes_along(player, ada):
    banned = make_account("Mallory")
    sign_in(player.client, "Mallory")
    User.objects.filter(pk=banned.pk).update(is_active=False)
    game = player.play(player.deal(), DEAL)
    sign_in(player.client, "Ada")
    assert str(ada.games.get().pk) == game["id"]


def test_the_accounts_choices_stand_and_the_guests_fill_the_gaps(player):
    make_account("Ada", preferences={"theme": "light", "sound": True})
    choose(player, theme="dark", table="wine")
    sign_in(player.client, "Ada")
    assert User.objects.get().preferences == {"theme": "light", "sound": True, "table": "wine"}


def test_preferences_follow_the_player_to_another_device(player, stranger):
    choose(player, left_handed=True)
    sign_up(player.client, "Ada")
    sign_in(stranger.client, "Ada")
    assert stranger.get("me/").body["preferences"]["left_handed"]


def test_a_failed_adoption_loses_nothing(player, ada, hear):
    def fail(**_):
        raise RuntimeError

    hear(guest_adopted, fail)
    choose(player, theme="dark")
    game = player.deal()
    with pytest.raises(RuntimeError):
        sign_in(player.client, "Ada")
    assert name_of(player.client) == "Guest"
    assert player.look(game)["id"] == game["id"]
    assert User.objects.get(pk=ada.pk).preferences == {}


@pytest.mark.parametrize(("password", "active"), [("wrong", True), ("eight legs good", False)])
def test_a_refused_sign_in_leaves_the_guest_their_game(player, password, active):
    make_account("Ada", is_active=active)
    game = player.deal()
    sign_in(player.client, "Ada", password)
    assert player.look(game)["id"] == game["id"]


def resumed(player):
    return player.client.get("/").context["start"]["game"]["id"]


@pytest.mark.parametrize("practice", [False, True])
def test_a_blank_deal_does_not_hide_the_accounts_game(player, stranger, ada, practice):
    sign_in(player.client, "Ada")
    cards = {"deck": codes(seeded("spider-1", 1))} if practice else {}
    under_way = player.play(player.deal(**cards), DEAL)
    stranger.deal()
    sign_in(stranger.client, "Ada")
    assert [resumed(player), resumed(stranger)] == [under_way["id"]] * 2


def test_two_games_under_way_are_both_kept_and_that_is_said(player, stranger, ada):
    sign_in(player.client, "Ada")
    player.play(player.deal(), DEAL)
    stranger.play(stranger.deal(), DEAL)
    sign_in(stranger.client, "Ada")
    assert "Both are kept" in stranger.client.get("/").text
    assert ada.games.filter(finished_at=None).count() == 2


def test_a_second_try_at_a_daily_deal_is_said_not_to_rank(player, stranger, ada):
    sign_in(player.client, "Ada")
    player.play(player.post("daily/spider-1/").body, DEAL)
    second = stranger.play(stranger.post("daily/spider-1/").body, DEAL, RESIGN)
    sign_in(stranger.client, "Ada")
    assert "your game as a guest is kept as practice" in stranger.client.get("/").text
    assert not stranger.look(second)["ranked"]
