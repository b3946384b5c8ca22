"""A player is in one duel or round at a time, is called to it, and is told why it ended."""

import pytest

from duels import inbox
from games.models import Game
from races.models import Race
from tests.accounts.people import make_account, sign_in
from tests.support.api import DEAL, RESIGN, Player
from tests.support.duels import friends, invite, join
from tests.support.duels import look as look_at_duel
from tests.support.races import do, game_of, host, look, play


def test_a_racer_can_enter_no_duel_until_their_game_is_over(race, bob, stranger):
    duel = invite(stranger)
    refusals = [bob.post("duels/", {"mode": mode}).body for mode in ("online", "computer")]
    refusals.append(join(bob, duel).body)
    assert {(each["code"], each["url"]) for each in refusals} == {
        ("busy", f"/races/{race['code']}/")
    }
    play(bob, race, RESIGN)
    assert join(bob, duel).body["status"] == "countdown"


def test_an_invitation_waits_for_a_host_who_is_racing(race, bob, stranger):
    duel = invite(bob)
    assert join(stranger, duel).body["status"] == "waiting"
    assert look_at_duel(bob, duel)["status"] == "waiting"
    play(bob, race, RESIGN)
    assert look_at_duel(bob, duel)["status"] == "countdown"


def test_a_racer_sits_out_another_races_round(race, bob, stranger, time):
    other = host(stranger)
    do(bob, other, "join")
    time.shift(1)
    do(stranger, other, "start")
    assert look(bob, other)["you"]["sitting_out"] == "busy"


def test_a_racer_who_is_away_is_called_and_leaves_the_queue(room, ada, bob, cat, time):
    time.shift(120)
    search = bob.post("duels/", {"mode": "online"}).body
    assert inbox.view(bob.user)["contest"] is None
    assert "data-listening" in cat.client.get("/how-to-play/").text
    do(ada, room, "start")
    contest = inbox.view(bob.user)["contest"]
    assert look_at_duel(bob, search)["status"] == "cancelled"
    assert contest == {
        "game": look(bob, room)["game"],
        "url": f"/races/{room['code']}/",
        "duel": None,
    }


@pytest.mark.parametrize("accounts", ["duel", "race"])
def test_signing_in_to_an_account_in_a_contest_ends_the_guests_round(race, cat, accounts):
    account, elsewhere = make_account("Cleo"), Player()
    sign_in(elsewhere.client, "Cleo")
    if accounts == "duel":
        own = elsewhere.post("duels/", {"mode": "computer"}).body
    else:
        own = do(elsewhere, host(elsewhere), "start")
    guests = play(cat, race, DEAL)
    sign_in(cat.client, "Cleo")
    assert "as a guest has ended" in cat.client.get("/duels/").text
    assert cat.look(guests)["ended_because"] == "displaced"
    assert [str(game.pk) for game in account.games.filter(finished_at=None)] == [own["game"]]


def test_signing_in_to_a_racers_account_ends_the_guests_duel(ada, player, time):
    elsewhere = Player()
    make_account("Cleo")
    sign_in(elsewhere.client, "Cleo")
    do(elsewhere, host(elsewhere), "start")
    duel = friends(ada, player)
    time.shift(10)
    sign_in(player.client, "Cleo")
    assert look_at_duel(ada, duel)["reason"] == "displaced"


def test_a_rounds_games_say_why_they_ended(race, ada, bob, cat, time):
    games = [(each, game_of(each, race)) for each in (ada, cat, bob)]
    play(ada, race, RESIGN)
    do(cat, race, "leave")
    time.shift(300)
    look(ada, race)
    assert [each.look(game)["ended_because"] for each, game in games] == [
        None,
        "left_race",
        "time_up",
    ]


def test_the_games_of_a_deleted_race_were_called_off(race):
    Race.objects.get().delete()
    assert {game.ended_because for game in Game.objects.all()} == {"called_off"}
