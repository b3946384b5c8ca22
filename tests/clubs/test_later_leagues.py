"""A league that starts on a chosen day."""

import pytest
from django.urls import reverse

from accounts.models import OutgoingMail
from clubs.models import League
from clubs.tasks import run_leagues

from .support import close_week, make_league


def test_it_opens_at_that_days_midnight_in_the_club(ada, bob, club, clock):
    league = make_league(ada, club, starts_on="2030-04-01")
    clock.move_to("2030-03-31 22:59+00:00")
    run_leagues()
    assert (bob.get(f"leagues/{league.pk}/").body["week"], bob.notices()) == (0, [])
    assert bob.post(f"leagues/{league.pk}/deals/1/").body["code"] == "not_started"
    assert "It starts on Monday 1 April." in bob.open(club.get_absolute_url()).text
    for page in ("league", "league-csv", "league-workbook"):
        assert bob.open(reverse(page, args=[league.pk])).status_code == 200
    clock.shift(60)
    run_leagues()
    assert bob.notices() == ["Orb Weavers: week 1 of the Spider Four Suits league is open."]
    assert bob.get(f"leagues/{league.pk}/").body["closes_at"] == "2030-04-07T23:00:00Z"
    bob.start(league)


def test_one_that_an_outage_took_whole_ends_and_repeats(ada, club, clock):
    make_league(ada, club, starts_on="2030-03-21", weeks=1, repeats=True)
    clock.move_to("2030-03-29 12:00+00:00")
    run_leagues()
    assert str(League.objects.get(finished_at=None).starts_on) == "2030-03-28"


def test_the_weekly_email_leaves_it_out(ada, club, league, clock):
    make_league(ada, club, variant="pyramid", starts_on="2030-06-01")
    ada.submit(reverse("club-email", args=[club.pk]), wanted="")
    close_week(clock, league)
    assert "Pyramid" not in OutgoingMail.objects.get().body


@pytest.mark.parametrize("day", ["2030-03-19", "2031-03-22", "9999-12-31"])
def test_a_day_that_is_past_or_far_off_is_refused(ada, club, day):
    terms = {"variant": "pyramid", "deals": 1, "weeks": 1, "starts_on": day}
    assert ada.post(f"clubs/{club.pk}/leagues/", terms).status == 400
    page = ada.submit(reverse("new-league", args=[club.pk]), **terms).text
    assert ("within the next year" in page, day in page) == (True, True)
    assert not League.objects.exists()
