"""Races, crossed with what can happen to an account."""

import json

import pytest

from accounts import moderation
from accounts.removal import delete_player
from games.models import Game
from games.services import upkeep
from races.models import Race, Racer
from tests.accounts.people import make_account, sign_in
from tests.support.api import DEAL, Player
from tests.support.duels import WIN, friends, up_to_run
from tests.support.races import ask, do, game_of, host, look, play, table


@pytest.fixture
def scored(race, ada, bob, cat, time):
    """After a round that Bob won, with Cat second and Ada third."""
    play(bob, race, *WIN)
    play(cat, race, *up_to_run(1))
    play(ada, race, DEAL)
    time.shift(300)
    assert table(look(ada, race), "points") == [("bob", 5), ("Cat", 3), ("ada", 1)]
    return race


def results(player, race):
    return player.client.get(f"/races/{race['code']}/results/").text


def test_a_guest_who_signs_in_mid_round_plays_on_under_their_name(race, cat):
    game = play(cat, race, DEAL)
    make_account("Cleo")
    sign_in(cat.client, "Cleo")
    assert play(cat, race, DEAL)["id"] == game["id"]
    assert table(look(cat, race), "guest")[0] == ("Cleo", None)


@pytest.fixture
def laptop(room, ada, start):
    """Cleo's account, in the same round as the guest Cat."""
    make_account("Cleo")
    laptop = Player()
    sign_in(laptop.client, "Cleo")
    do(laptop, room, "join")
    start(ada, room)
    return laptop


@pytest.mark.parametrize("account_has_played", [False, True])
def test_a_guest_and_their_account_with_one_game_between_them_become_one_racer(
    room, cat, laptop, account_has_played
):
    guests = play(cat, room, *[DEAL] * (not account_has_played))
    own = play(laptop, room, *[DEAL] * account_has_played)
    sign_in(cat.client, "Cleo")
    kept, dropped = (own, guests) if account_has_played else (guests, own)
    assert game_of(cat, room)["id"] == kept["id"]
    assert cat.look(dropped)["status"] == "ended"
    assert sorted(table(look(cat, room))) == [("Cleo",), ("ada",), ("bob",)]


def test_a_guest_who_scouted_the_deal_stays_in_the_standings(room, ada, cat, laptop, time):
    scouted = play(cat, room, *up_to_run(1))
    own = play(laptop, room, *WIN)
    play(ada, room, DEAL)
    sign_in(cat.client, "Cleo")
    assert "Both stay in the standings" in cat.client.get("/races/").text
    assert (game_of(cat, room)["id"], cat.look(scouted)["status"]) == (own["id"], "ended")
    do(cat, room, "leave")
    assert do(cat, room, "join")["you"]["id"] == 4
    time.shift(300)
    assert table(look(ada, room), "points")[:3] == [("Cleo", 5), ("Cat (Cleo)", 3), ("ada", 1)]


def test_a_block_keeps_a_player_out_even_by_way_of_a_guest(room, ada, cat):
    ada.user.blocks.create(blocked=make_account("Cleo"))
    sign_in(cat.client, "Cleo")
    assert table(look(ada, room)) == [("ada",), ("bob",)]
    assert ask(cat, room, "join").body["code"] == "closed"


def test_a_ban_takes_a_racer_out_until_it_is_lifted(
    scored, ada, bob, django_capture_on_commit_callbacks
):
    assert "bob" in results(ada, scored)
    with django_capture_on_commit_callbacks(execute=True):
        moderation.set_standing(bob.user, active=False)
    assert table(look(ada, scored), "points") == [("Cat", 3), ("ada", 1)]
    assert "bob" not in results(ada, scored)
    moderation.set_standing(bob.user, active=True)
    assert table(look(ada, scored), "points")[0] == ("bob", 5)


def test_a_struck_game_earns_nothing(scored, ada, bob):
    upkeep.strike(bob.user.games.all(), struck=True)
    assert table(look(ada, scored), "points") == [("Cat", 3), ("ada", 1), ("bob", 0)]


def test_a_host_who_deletes_their_account_leaves_the_room_to_the_rest(race, ada, bob, time):
    play(bob, race, DEAL)
    delete_player(player=ada.user)
    time.shift(300)
    assert table(look(bob, race), "points") == [("bob", 1), ("Cat", 0)]
    assert do(bob, race, "start")["round"] == 2


def test_a_hidden_profile_has_no_link_to_its_replay(scored, ada, bob, cat):
    bob.user.profile_hidden = True
    bob.user.save()
    page = results(ada, scored)
    assert look(cat, scored)["game"] in page
    assert look(bob, scored)["game"] not in page


def test_the_export_has_a_guests_seats(scored, cat):
    (race,) = json.loads(cat.client.get("/accounts/data.json").getvalue())["races"]
    assert (race["code"], race["nickname"]) == (scored["code"], "Cat")
    assert race["games"] == [{"series": 1, "round": 1, "game": look(cat, scored)["game"]}]


def test_titles_and_nicknames_stay_text(player, rigged, start):
    race = host(player, title="</title><i>T", name="</script><i>N", rounds=1)
    play(player, start(player, race), *WIN)
    assert look(player, race)["status"] == "finished"
    for page in ("", f"{race['code']}/", f"{race['code']}/screen/", f"{race['code']}/results/"):
        text = player.client.get(f"/races/{page}").text
        assert "&lt;i&gt;" in text
        assert "<i>T" not in text
        assert "<i>N" not in text


def test_history_tells_a_race_from_a_duel(race, ada, stranger, time):
    play(ada, race, DEAL)
    time.shift(300)
    duel = friends(stranger, ada)
    time.move_to(duel["starts_at"])
    ada.play(ada.look({"id": duel["game"]}), DEAL)
    page = ada.client.get("/history/").text
    assert page.index('"tag">Duel<') < page.index('"tag">Race<')


@pytest.mark.parametrize("model", [Race, Racer])
def test_what_a_moderator_deletes_leaves_no_game_running(race, member, model):
    moderator = member("mod")
    moderation.appoint(moderator.user)
    moderator.client.handler.enforce_csrf_checks = False
    chosen = list(model.objects.values_list("pk", flat=True))
    form = {"action": "delete_selected", "_selected_action": chosen, "post": "yes"}
    moderator.client.post(f"/admin/races/{model._meta.model_name}/", form)
    assert not model.objects.exists()
    assert [game.status for game in Game.objects.all()] == ["ended"] * 3
