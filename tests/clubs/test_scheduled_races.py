"""Races that are set for a time. It is Wednesday 20 March, and the club is in London."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from allauth.account.models import EmailAddress
from dateutil.rrule import rrulestr
from django.test import Client
from django.urls import reverse
from icalendar import Calendar

from accounts.models import OutgoingMail
from clubs.models import ScheduledRace
from clubs.services import schedule
from clubs.tasks import run_scheduled_races
from races.models import Race
from races.tasks import close_rounds
from tests.support.races import ask, do, look, table

from .support import make_club, set_race

THURSDAY = "Thursday 21 March, 19:00"
CALLED = "Orb Weavers is called to a race."


@pytest.fixture
def go_to(clock):
    def go_to(moment):
        clock.move_to(f"2030-{moment}+00:00")
        for job in (run_scheduled_races, run_scheduled_races, close_rounds):
            job()

    return go_to


@pytest.fixture
def room(ada, club, go_to):
    set_race(ada, club)
    go_to("03-21 18:45")
    return {"code": Race.objects.get().code}


def next_start():
    return f"{ScheduledRace.objects.get().starts_at:%m-%d %H:%M}"


def move_to_zone(organiser, club, zone):
    organiser.submit(reverse("club-settings", args=[club.pk]), name=club.name, time_zone=zone)


def test_members_are_told_then_reminded_then_called(ada, bob, club, go_to):
    assert THURSDAY in set_race(ada, club, aids="on").text
    assert bob.notices() == [f"Orb Weavers: a race is set for {THURSDAY} (London)."]
    go_to("03-20 19:00")
    reminder = f"Orb Weavers: remember the race on {THURSDAY} (London)."
    assert ada.notices() == bob.notices() == [reminder]
    go_to("03-21 18:44")
    assert not Race.objects.exists()
    go_to("03-21 18:45")
    race = Race.objects.get()
    assert (race.aids, ada.notices(), bob.notices()) == (True, [CALLED], [CALLED])
    assert race.get_absolute_url() in bob.open(club.get_absolute_url()).text
    assert not ScheduledRace.objects.exists()


def test_the_reminder_is_emailed_once_to_whoever_asked_for_email(ada, bob, cleo, club, go_to):
    bob.submit(reverse("club-email", args=[club.pk]), wanted="")
    for each in (bob, cleo):
        each.submit(reverse("duel-email"), wanted="")
    set_race(ada, club, weekly="on")
    go_to("03-20 19:00")
    bobs, cleos = OutgoingMail.objects.order_by("to")
    assert (bobs.to, cleos.to) == ("bob@example.com", "cleo@example.com")
    assert bobs.subject == f"Orb Weavers: remember the race on {THURSDAY} (London)."
    assert club.get_absolute_url() in bobs.body

    for link in re.findall(r"/\S*(?:unsubscribe|stop)\S+", bobs.body):
        Client().post(link)
    EmailAddress.objects.filter(user=cleo.user).update(verified=False)
    go_to("03-27 19:00")
    assert any("remember the race on Thursday 28" in notice for notice in bob.notices())
    assert OutgoingMail.objects.count() == 2


def test_it_starts_on_time_without_its_organiser_and_not_before(room, bob, cleo, go_to):
    bob.submit("/players/Cleo/block/")
    assert do(bob, room, "join")["host"] is None
    do(cleo, room, "join")
    for route in ("start", "terms", "racers/2/remove"):
        assert ask(bob, room, route).body["code"] == "not_host"
    go_to("03-21 18:59:50")
    assert [look(each, room)["status"] for each in (bob, cleo)] == ["waiting"] * 2
    go_to("03-21 19:00")
    assert Race.objects.get().is_running
    started = look(bob, room)
    assert (started["you"]["host"], started["set_for"]) == (True, None)
    assert table(started, "state") == [("Bob", "playing"), ("Cleo", "playing")]


def test_an_organiser_who_comes_is_its_host_and_can_hold_it(room, ada, bob, go_to):
    do(bob, room, "join")
    assert do(ada, room, "join")["you"]["host"]
    do(ada, room, "terms", hold=True)
    go_to("03-21 19:00")
    assert [look(each, room)["status"] for each in (ada, bob)] == ["waiting"] * 2
    assert do(ada, room, "start")["round"] == 1


def test_with_nobody_there_it_waits_half_an_hour_for_a_host(room, bob, club, go_to):
    go_to("03-21 19:29")
    assert bob.notices() == [CALLED]
    assert room["code"] in bob.open(club.get_absolute_url()).text
    go_to("03-21 19:31")
    assert room["code"] not in bob.open(club.get_absolute_url()).text
    assert do(bob, room, "join")["you"]["host"]


def test_a_call_cannot_take_its_place(room, bob, club):
    terms = {"variant": "pyramid", "seconds": 60, "rounds": 1, "instead_of": room["code"]}
    assert "Join that one" in bob.submit(reverse("club-race", args=[club.pk]), **terms).text
    assert Race.objects.count() == 1


@pytest.mark.parametrize(
    ("day", "time", "starts"),
    [
        ("2030-03-28", "19:00", ["03-28 19:00", "04-04 18:00"]),
        ("2030-03-24", "01:30", ["03-24 01:30", "03-31 01:30", "04-07 00:30"]),
        ("2030-10-20", "01:30", ["10-20 00:30", "10-27 00:30", "11-03 01:30"]),
    ],
    ids=["spring", "a skipped hour", "a repeated hour"],
)
def test_a_weekly_race_keeps_to_the_clubs_clock(ada, club, go_to, day, time, starts):
    set_race(ada, club, day, time, weekly="on")
    for count, start in enumerate(starts, 1):
        assert next_start() == start
        go_to(start)
        assert Race.objects.count() == count


def test_a_server_that_is_back_soon_opens_the_room_late(ada, bob, club, clock):
    set_race(ada, club)
    clock.move_to("2030-03-21 19:20+00:00")
    assert "Go to the race" in bob.open(club.get_absolute_url()).text
    assert do(bob, {"code": Race.objects.get().code}, "join")["you"]["host"]


def test_races_that_an_outage_took_are_passed_over_and_the_organisers_told(ada, bob, club, go_to):
    set_race(ada, club, weekly="on")
    go_to("04-06 12:00")
    assert (next_start(), Race.objects.count(), bob.notices()) == ("04-11 18:00", 0, [])
    assert ada.notices() == [
        f"Orb Weavers: the race on {THURSDAY} was missed, because the site was down."
    ]


def test_in_a_new_zone_seven_stays_seven(ada, bob, club):
    set_race(ada, club, weekly="on")
    move_to_zone(ada, club, "America/New_York")
    assert next_start() == "03-21 23:00"
    assert bob.notices() == [f"Orb Weavers: a race is set for {THURSDAY} (New York)."]


def test_a_new_zone_in_which_seven_has_passed_loses_no_race(ada, club, go_to):
    set_race(ada, club, "2030-03-20", weekly="on")
    move_to_zone(ada, club, "Asia/Tokyo")
    go_to("03-20 19:00")
    assert (Race.objects.count(), next_start()) == (1, "03-27 10:00")


def test_it_is_changed_skipped_and_cancelled(ada, bob, club):
    set_race(ada, club, weekly="on")
    key = [club.pk, ScheduledRace.objects.get().pk]
    set_race(ada, club, time="19:30", weekly="on", path=reverse("club-change-race", args=key))
    for _click in range(2):
        ada.submit(reverse("club-cancel-race", args=key), only_on="2030-03-21")
    skipped = "Orb Weavers: the race on Thursday 21 March, 19:30 is cancelled."
    assert (next_start(), bob.notices()) == ("03-28 19:30", [skipped])
    ada.submit(reverse("club-cancel-race", args=key))
    assert "the weekly race is cancelled" in bob.notices()[0]
    assert "held or cancelled" in bob.open(reverse("club-race-calendar", args=key)).text
    bob.submit(reverse("club-leave", args=[club.pk]))
    assert bob.notices() == []


@pytest.mark.parametrize(
    ("day", "time", "why"),
    [
        ("2030-03-20", "11:59", "That time has passed"),
        ("0001-01-01", "00:00", "within the next year"),
        ("9999-12-31", "23:59", "within the next year"),
        ("2030-04-11", "18:01", "within an hour"),
        ("2030-03-22", "25:00", "valid time"),
    ],
)
def test_a_bad_time_is_refused_and_the_form_keeps_it(ada, club, day, time, why):
    set_race(ada, club, weekly="on")
    page = set_race(ada, club, day, time).text
    assert (why in page, f'value="{day}"' in page) == (True, True)
    assert ScheduledRace.objects.count() == 1


def test_a_club_can_plan_only_so_many(ada, club, monkeypatch):
    monkeypatch.setattr(schedule, "MOST_SCHEDULED", 1)
    set_race(ada, club)
    assert "up to 1 race planned" in set_race(ada, club, time="09:00").text


@pytest.mark.parametrize("zone", ["Europe/London", "UTC", "Australia/Lord_Howe"])
def test_the_calendar_file_agrees_with_the_site_and_keeps_a_name_as_text(ada, bob, go_to, zone):
    name = "Café; a, b\\ END:VEVENT <b>"
    club = make_club(ada, bob, name=name, time_zone=zone)
    set_race(ada, club, "2030-03-28", weekly="on")
    reply = bob.open(reverse("club-race-calendar", args=[club.pk, ScheduledRace.objects.get().pk]))
    assert reply["Content-Type"] == "text/calendar; charset=utf-8"
    calendar = Calendar.from_ical(reply.content)
    (event,) = calendar.events
    assert event["summary"] == f"{name}: a race at Spider One Suit"
    assert event.walk("VALARM")[0]["trigger"].dt == timedelta(minutes=-15)
    assert not calendar.get_missing_tzids()
    for start in rrulestr(event["rrule"].to_ical().decode(), dtstart=event.start)[:3]:
        assert f"{datetime.astimezone(start, UTC):%m-%d %H:%M}" == next_start()
        go_to(next_start())
