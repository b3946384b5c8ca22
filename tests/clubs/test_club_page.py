"""What a club's page keeps: its races' results and its notice. And who is told of a newcomer."""

from datetime import timedelta

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.urls import reverse

from accounts import moderation
from accounts.removal import delete_player
from clubs.models import RaceResult
from clubs.services import results
from races.models import Race
from races.services import rooms
from tests.support.api import DEAL
from tests.support.races import do, look, play


@pytest.fixture
def run_round(ada, clock):
    def run_round(room, *players):
        clock.move_to(do(ada, room, "start")["starts_at"])
        for each in players:
            play(each, room, DEAL)
        clock.shift(60)
        look(ada, room)

    return run_round


@pytest.fixture
def room(ada, bob, club):
    ada.submit(reverse("club-race", args=[club.pk]), variant="spider-4", seconds=60, rounds=2)
    return do(bob, {"code": Race.objects.get().code}, "join")


def tables():
    return [
        (each.variant, [row["name"] for row in results.table(each)])
        for each in RaceResult.objects.all()
    ]


def test_results_outlive_the_clearing_of_old_rooms(ada, bob, club, room, run_round, clock):
    run_round(room)
    assert tables() == []
    run_round(room, bob)
    do(ada, room, "again")
    do(ada, room, "terms", variant="pyramid")
    run_round(room, ada)
    clock.shift(rooms.USED_LIFE + timedelta(days=1))
    rooms.clear_old()
    assert tables() == [("pyramid", ["Ada"]), ("spider-4", ["Bob"])]
    ada.client.force_login(ada.user)
    unfinished, finished = RaceResult.objects.all()
    assert finished.get_absolute_url() in ada.open(club.get_absolute_url()).text
    assert "Not all of its rounds" in ada.open(unfinished.get_absolute_url()).text

    delete_player(player=bob.user)
    assert tables()[1] == ("spider-4", ["A former player"])
    club.delete()
    rooms.clear_old()
    assert not Race.objects.exists()


def test_the_winners_of_finished_races_are_read_together(
    ada, bob, club, room, run_round, django_assert_num_queries
):
    for winner in (bob, ada, bob):
        run_round(room, winner)
        run_round(room, winner)
        do(ada, room, "again")
    with django_assert_num_queries(3):
        listed = results.with_winners(results.of_club(club))
    assert [(each.series, names) for each, names in listed] == [
        (3, ["Bob"]),
        (2, ["Ada"]),
        (1, ["Bob"]),
    ]


def test_strangers_in_an_old_room_add_nothing_to_the_page(room, people, clock):
    clock.shift(timedelta(days=1))
    dee = people("Dee")
    do(dee, room, "join")
    clock.move_to(do(dee, room, "start")["starts_at"])
    play(dee, room, DEAL)
    clock.shift(60)
    assert (look(dee, room)["status"], tables()) == ("between", [])


@pytest.mark.django_db(transaction=True)
def test_an_upgrade_keeps_the_results_of_the_last_call(bob, room, run_round):
    run_round(room, bob)
    Race.objects.update(is_kept=False)
    MigrationExecutor(connection).migrate([("clubs", "0007_member_called_at")])
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    assert (tables(), Race.objects.get().is_kept) == ([("spider-4", ["Bob"])], True)


def test_a_notice_is_pinned_as_text_for_members_only_and_taken_down(ada, bob, club, client):
    path = reverse("club-notice", args=[club.pk])
    assert "x" * 501 in ada.submit(path, notice="x" * 501).text
    ada.submit(path, notice="Tea <b>at four")
    assert "Tea &lt;b&gt;at four" in bob.open(club.get_absolute_url()).text
    assert "Tea" not in client.get(club.invitation_path).text
    assert (ada.notices(), bob.notices()) == ([], ["Orb Weavers has a new notice on its page."])
    ada.submit(path, notice="Tea <b>at four", take_down="")
    assert ("at four" in bob.open(club.get_absolute_url()).text, bob.notices()) == (False, [])


def test_organisers_are_told_who_joins_in_one_notice(ada, bob, cleo, club, people, clock):
    ada.submit(reverse("club-member", args=[club.pk, "Bob"]), role="organiser")
    clock.shift(timedelta(days=2))
    dee, *others = map(people, ["Dee", "Eve", "Fay", "Gus"])
    dee.submit(club.invitation_path)
    assert ada.notices() == bob.notices() == ["Orb Weavers: Dee has joined."]
    for each in others:
        each.submit(club.invitation_path)
    assert ada.notices() == ["Orb Weavers: Gus, Fay, Eve and 1 other have joined."]
    delete_player(player=others[2].user)
    moderation.set_standing(others[1].user, active=False)
    assert (ada.notices(), cleo.notices()) == (["Orb Weavers: Eve and Dee have joined."], [])
