"""A club's notices, and its weekly email."""

from datetime import timedelta
from email import message_from_bytes
from urllib.parse import urlsplit

import pytest
from allauth.account.models import EmailAddress
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.test import Client
from django.urls import reverse

from accounts import outbox
from clubs.services import calls
from clubs.tasks import run_leagues
from races.models import Race
from races.services import rounds, seats

from .support import close_week, make_club, make_league

OPEN = "Orb Weavers: week {} of the Spider Four Suits league is open."


def test_members_are_told_as_a_week_opens_nears_its_close_and_is_decided(ada, bob, league, clock):
    assert (ada.notices(), bob.notices()) == ([], [OPEN.format(1)])
    ada.lose(league, 1)
    ada.lose(league, 2)
    clock.move_to(league.weeks.get().closes_at - timedelta(hours=23))
    run_leagues()
    run_leagues()
    assert ada.notices() == []
    assert bob.notices() == [
        "Orb Weavers: week 1 of the Spider Four Suits league closes within a day.",
        OPEN.format(1),
    ]
    close_week(clock, league)
    decided = "Orb Weavers: week 1 of the Spider Four Suits league is decided."
    assert ada.notices() == bob.notices() == [OPEN.format(2), decided]
    close_week(clock, league)
    assert bob.notices() == ["Orb Weavers: the Spider Four Suits league is over. See who won."]


def test_whoever_leaves_loses_the_clubs_notices(bob, club, league):
    bob.submit(reverse("club-leave", args=[club.pk]))
    assert bob.notices() == []


def test_the_club_is_called_to_one_race_at_a_time(ada, bob, cleo, club, clock):
    cleo.submit("/players/Bob/block/")
    path, terms = (
        reverse("club-race", args=[club.pk]),
        {"variant": "pyramid", "seconds": 60, "rounds": 2},
    )
    room = bob.submit(path, **terms)
    address = room.request["PATH_INFO"]
    assert (room.status_code, address.startswith("/races/")) == (200, True)
    assert (ada.notices(), cleo.notices()) == (["Orb Weavers is called to a race."], [])
    again = ada.submit(path, **terms)
    assert ("still open" in again.text, address in again.text) == (True, True)
    assert Race.objects.count() == 1
    assert address in ada.open(club.get_absolute_url()).text
    assert club.name not in Client().get(address).text
    clock.shift(calls.CALL_LIFE)
    assert ada.notices() == []
    assert address not in ada.open(club.get_absolute_url()).text


def call(member, club, **more):
    terms = {"variant": "pyramid", "seconds": 60, "rounds": 1}
    member.submit(reverse("club-race", args=[club.pk]), **terms, **more)
    return Race.objects.latest("pk")


def test_a_member_who_knows_of_the_open_room_can_call_a_new_race(ada, bob, club):
    first = call(bob, club)
    second = call(ada, club, instead_of=first.code)
    assert call(bob, club, instead_of=first.code) == second != first
    assert (ada.notices(), bob.notices()) == ([], ["Orb Weavers is called to a race."])
    assert second.get_absolute_url() in bob.open(club.get_absolute_url()).text


def test_a_member_who_keeps_calling_is_held_back_and_told_why(ada, bob, club, clock):
    first = call(bob, club)
    clock.shift(299)
    terms = {"variant": "pyramid", "seconds": 60, "rounds": 1, "instead_of": first.code}
    refused = bob.submit(reverse("club-race", args=[club.pk]), **terms)
    assert "only one in five minutes" in refused.text
    assert Race.objects.count() == 1
    clock.shift(2)
    assert call(bob, club, instead_of=first.code) != first


@pytest.mark.parametrize("end", ["finished", "left", "deleted"])
def test_the_call_ends_with_the_race(ada, bob, club, clock, end):
    race = call(bob, club)
    host = race.racers.get().player
    if end == "finished":
        rounds.start(player=host, code=race.code)
        clock.shift(70)
        rounds.close_those_over()
    elif end == "left":
        seats.leave(player=host, code=race.code)
    else:
        race.delete()
    assert ada.notices() == []
    assert "Go to the race" not in ada.open(club.get_absolute_url()).text


@pytest.mark.django_db(transaction=True)
def test_a_call_that_was_stored_as_an_address_keeps_its_race(bob, club):
    race, before = call(bob, club), ("clubs", "0003_former_results")
    stored = MigrationExecutor(connection).migrate([before]).apps.get_model("clubs", "Club")
    stored.objects.update(race_address=race.get_absolute_url())
    executor = MigrationExecutor(connection)
    executor.migrate(executor.loader.graph.leaf_nodes())
    assert calls.open_race(club) == race


@pytest.fixture
def mail_of_the_week(settings, clock, mailoutbox):
    settings.PUBLIC_URL = "https://cards.example"

    def close(league):
        mailoutbox.clear()
        close_week(clock, league)
        run_leagues()
        outbox.send_due()
        return list(mailoutbox)

    return close


def subscribe(person, club):
    person.submit(reverse("club-email", args=[club.pk]), wanted="")


def test_the_weekly_email_goes_once_to_confirmed_addresses_that_ask(
    ada, bob, cleo, mail_of_the_week
):
    club = make_club(ada, bob, cleo, name="Tom & <Jerry>\r\nBcc: x")
    league = make_league(ada, club)
    make_league(ada, club, variant="pyramid")
    subscribe(bob, club)
    subscribe(cleo, club)
    EmailAddress.objects.filter(user=cleo.user).update(verified=False)
    ada.lose(league)
    (mail,) = mail_of_the_week(league)
    assert (mail.to, mail.subject) == (["bob@example.com"], "This week at Tom & <Jerry> Bcc: x")
    assert mail.body.startswith("Hello Bob,\n\nHere is the week at Tom & <Jerry> Bcc: x.\n\n")
    assert (
        "\n\nSpider Four Suits league\nAda won week 1.\n  1. Ada, 1 point\n"
        "Week 2 is open until the end of Tuesday 2 April.\n\n"
    ) in mail.body
    assert f"https://cards.example{club.get_absolute_url()}" in mail.body


def test_one_click_unsubscribes_but_a_look_does_not(bob, ada, club, mail_of_the_week):
    league = make_league(ada, club, weeks=3)
    subscribe(bob, club)
    (mail,) = mail_of_the_week(league)
    headers = message_from_bytes(mail.message().as_bytes())
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = urlsplit(headers["List-Unsubscribe"].strip("<> \n"))
    assert (link.scheme, link.geturl() in mail.body) == ("https", True)
    program = Client(enforce_csrf_checks=True)
    assert club.name not in program.get(link.path).text
    assert mail_of_the_week(league)
    assert program.post(link.path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert not mail_of_the_week(league)
