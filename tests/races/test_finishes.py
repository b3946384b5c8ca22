"""A finished race is a record."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from accounts import moderation
from accounts.removal import delete_player
from games.services import upkeep
from races.models import Finisher, Racer
from races.services import seats
from tests.accounts.people import PASSWORD, make_account, sign_in
from tests.support.api import DEAL
from tests.support.duels import WIN, up_to_run
from tests.support.races import ask, do, host, look, play, table

FINAL = [("bob", 5), ("Cat", 3), ("ada", 1)]


@pytest.fixture
def db(transactional_db):
    """Moderation reaches a record after commit."""


@pytest.fixture
def over(ada, bob, cat, rigged, start, time):
    """A race of one round whose time is up, though nobody has looked at it since."""
    race = host(ada, rounds=1)
    do(bob, race, "join")
    do(cat, race, "join", name="Cat")
    start(ada, race)
    for player, plays in ((bob, WIN), (cat, up_to_run(1)), (ada, [DEAL])):
        play(player, race, *plays)
    time.shift(300)
    return race


@pytest.fixture
def finished(over, ada):
    race = look(ada, over)
    assert (race["status"], table(race, "points")) == ("finished", FINAL)
    return race


def previous(race):
    return [(row["name"], row["points"]) for row in race["previous"]]


def test_a_passer_by_gets_no_seat_until_the_room_races_again(over, ada, stranger):
    assert ask(stranger, over, "join", name="Dan").body["code"] == "finished"
    assert ask(stranger, over, "racers/2/remove").body["code"] == "not_host"
    assert table(look(stranger, over), "points") == FINAL
    do(ada, over, "again")
    assert do(stranger, over, "join", name="Dan")["you"]["state"] == "seated"


def test_no_racer_changes_it(finished, ada, bob, cat):
    for route in ("racers/2/remove", "racers/2/readmit"):
        assert ask(ada, finished, route).body["code"] == "finished"
    assert ask(cat, finished, "join", name="Winner").body["code"] == "finished"
    do(cat, finished, "watch", watching=True)
    do(bob, finished, "leave")
    assert look(ada, finished)["standings"] == finished["standings"]


def test_racing_again_keeps_it_in_view_whatever_happens_next(
    finished, ada, cat, stranger, start, time
):
    do(ada, finished, "again")
    do(ada, finished, "racers/2/remove")
    do(cat, finished, "join", name="Kit")
    assert previous(look(stranger, finished)) == FINAL
    page = f"/races/{finished['code']}/"
    assert "<bdi>bob</bdi>" in stranger.client.get(page).text

    play(cat, start(ada, finished), DEAL)
    time.shift(300)
    look(ada, finished)
    assert previous(do(ada, finished, "again")) == [("Kit", 1)]
    assert 'data-series="1"' in stranger.client.get(page).text
    assert "<bdi>bob</bdi>" in stranger.client.get(f"{page}results/1/").text
    assert stranger.client.get(f"{page}results/3/").status_code == 404


def test_a_deleted_account_takes_its_name_and_leaves_the_points(finished, ada, bob):
    delete_player(player=Racer.objects.get(nickname="Cat").player)
    assert table(look(bob, finished), "points") == [("bob", 5), ("A former player", 3), ("ada", 1)]
    assert not Finisher.objects.exclude(nickname="").exists()
    assert "A former player" in bob.client.get(f"/races/{finished['code']}/results/").text


def test_a_guest_who_signs_in_keeps_their_place(finished, cat):
    make_account("Cleo")
    sign_in(cat.client, "Cleo")
    assert table(look(cat, finished), "points") == [("bob", 5), ("Cleo", 3), ("ada", 1)]


def test_a_guest_who_signs_in_as_another_racer_erases_nothing(finished, cat, bob):
    bob.user.set_password(PASSWORD)
    bob.user.save()
    sign_in(cat.client, "bob")
    assert table(look(cat, finished), "points") == [("bob", 5), ("Cat (bob)", 3), ("ada", 1)]


@pytest.mark.parametrize("action", ["ban", "strike", "remove"])
def test_a_moderator_changes_it_and_deleting_the_account_does_not_undo_that(
    finished, ada, bob, action
):
    if action == "ban":
        moderation.set_standing(bob.user, active=False)
    elif action == "strike":
        upkeep.strike(bob.user.games.all(), struck=True)
    else:
        seats.remove_as_staff(bob.user.racers.get())
    assert table(look(ada, finished), "points")[:2] == [("Cat", 3), ("ada", 1)]
    delete_player(player=bob.user)
    assert previous(do(ada, finished, "again")) == [("Cat", 3), ("ada", 1)]


def test_a_ban_that_is_lifted_gives_the_place_back(finished, ada, bob):
    for active in (False, True):
        moderation.set_standing(bob.user, active=active)
    assert table(look(ada, finished), "points") == FINAL


def test_races_that_finished_before_there_were_records_get_theirs(finished, ada, cat, start, time):
    do(ada, finished, "again")
    play(cat, start(ada, finished), DEAL)
    time.shift(300)
    before = look(ada, finished)
    Finisher.objects.all().delete()
    MigrationExecutor(connection).migrate([("races", "0002_finishers")])
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    after = look(ada, finished)
    assert (after["standings"], previous(after)) == (before["standings"], FINAL)
