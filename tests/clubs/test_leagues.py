"""A league's weeks open and close by themselves, on proven deals."""

from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse

from clubs.models import WEEK, League, LeagueDeal
from clubs.services import drawing, leagues
from clubs.tasks import run_leagues
from games.models import Game, PooledDeal
from games.services import pool, upkeep
from tests.games.engine.wins import winning_game
from tests.support.api import DEAL, UNDO
from tests.support.pool import stock

from .support import close_week, make_club, make_league


def test_members_get_the_same_cards_once_each(ada, bob, league):
    game = ada.start(league)
    assert (game["kind"], game["ranked"]) == ("league", False)
    assert ada.start(league) == game
    assert bob.start(league)["deck_hash"] == game["deck_hash"] != ada.start(league, 2)["deck_hash"]
    assert [ada.post(f"leagues/{league.pk}/deals/{n}/").status for n in (0, 3)] == [404, 404]


@pytest.mark.parametrize(("aids", "status"), [(True, 200), (False, 422)])
def test_the_organiser_chooses_whether_undo_and_hint_are_on(ada, club, aids, status):
    game = ada.play(ada.start(make_league(ada, club, aids=aids)), DEAL)
    assert ada.post(f"games/{game['id']}/hint/").status == status
    assert ada.act(game, UNDO).status == status


@pytest.mark.parametrize("terms", [{"deals": 0}, {"deals": 8}, {"weeks": 53}, {"variant": "snap"}])
def test_terms_out_of_range_are_refused(ada, club, terms):
    assert ada.post(f"clubs/{club.pk}/leagues/", {"variant": "pyramid"} | terms).status == 400


def test_a_club_runs_only_so_many_at_once(ada, club, league, monkeypatch):
    monkeypatch.setattr(leagues, "MOST_RUNNING", 1)
    assert ada.post(f"clubs/{club.pk}/leagues/", {"variant": "pyramid"}).body["code"] == "too_many"


@pytest.mark.parametrize(
    ("zone", "made", "closings"),
    [
        ("Europe/London", "2030-03-20 12:00", ["2030-03-27 00:00", "2030-04-02 23:00"]),
        ("America/New_York", "2030-10-24 03:59", ["2030-10-30 04:00", "2030-11-06 05:00"]),
        ("Pacific/Kiritimati", "2030-03-20 12:00", ["2030-03-27 10:00", "2030-04-03 10:00"]),
        # On 10 March the clocks there skip from 23:59 to 01:00.
        ("America/Havana", "2030-03-03 12:00", ["2030-03-10 05:00", "2030-03-17 04:00"]),
    ],
)
def test_weeks_close_at_the_clubs_own_midnight(ada, clock, zone, made, closings):
    clock.move_to(datetime.fromisoformat(made).replace(tzinfo=UTC))
    league = make_league(ada, make_club(ada, time_zone=zone))
    for number, closing in enumerate(closings, 1):
        clock.move_to(datetime.fromisoformat(closing).replace(tzinfo=UTC) - timedelta(seconds=1))
        run_leagues()
        assert not league.weeks.get(number=number).is_closed
        clock.shift(1)
        run_leagues()
        assert league.weeks.get(number=number).is_closed
    assert ada.get(f"leagues/{league.pk}/").body["finished"]
    assert ada.post(f"leagues/{league.pk}/deals/1/").body["code"] == "week_closed"


def test_an_unfinished_game_ends_as_it_stands_and_an_untouched_one_is_no_game(
    ada, bob, league, clock
):
    game = ada.play(ada.start(league), DEAL)
    bob.start(league)
    assert ada.standings(league) == []
    clock.move_to(league.weeks.get().closes_at)
    assert ada.act(game, DEAL).status == 422
    # With no job having run.
    assert ada.standings(league) == [(1, "Ada", 1)]
    assert (ada.look(game)["status"], ada.look(game)["score"]) == ("ended", game["score"])
    assert ada.start(league)["deck_hash"] != game["deck_hash"]


def test_a_league_repeats_and_keeps_to_the_calendar_when_the_server_was_off(ada, club, clock):
    first = make_league(ada, club, repeats=True)
    ada.lose(first)
    clock.shift(5 * WEEK + timedelta(days=1))
    run_leagues()
    run_leagues()
    second = club.leagues.get(finished_at=None)
    assert (second.season, second.starts_on) == (2, first.starts_on + 5 * WEEK)
    assert (ada.standings(first), ada.standings(second)) == ([(1, "Ada", 1)], [])
    assert "Ada won the league." in ada.open(first.get_absolute_url()).text
    ada.submit(reverse("league-repeat", args=[second.pk]))
    clock.shift(2 * WEEK)
    run_leagues()
    assert not club.leagues.filter(finished_at=None).exists()


def test_a_league_that_nobody_plays_stops_repeating(ada, club, clock):
    make_league(ada, club, weeks=6, repeats=True)
    for _ in range(20):
        clock.shift(WEEK)
        run_leagues()
    assert (League.objects.count(), League.objects.filter(finished_at=None).count()) == (2, 0)


def test_a_win_is_placed_above_any_loss(ada, bob, cleo, club, settings):
    settings.SOLVER = True
    stock(pool.RESERVE + 1)
    league = make_league(ada, club, variant="spider-1")
    game = cleo.start(league)
    assert game["winnable"]
    cleo.play(game, *winning_game("spider-1")[1])
    Game.objects.filter(pk=game["id"]).update(score=0)
    ada.lose(league)
    bob.lose(league)
    assert ada.standings(league) == [(1, "Cleo", 5), (2, "Ada", 2), (2, "Bob", 2)]


def test_with_a_low_pool_a_member_waits_for_the_solver(ada, club, settings, monkeypatch):
    settings.SOLVER = True
    stock(pool.RESERVE)
    league = make_league(ada, club, variant="spider-1")
    monkeypatch.setattr(drawing.time, "sleep", lambda _: stock(pool.demand()["spider-1"] - 1))
    assert ada.start(league)["winnable"]
    assert PooledDeal.objects.count() == pool.RESERVE


def test_a_deal_is_never_shuffled_while_the_solver_is_on(ada, league, settings, monkeypatch):
    settings.SOLVER = True
    monkeypatch.setattr(drawing, "LONGEST_WAIT", 0)
    reply = ada.post(f"leagues/{league.pk}/deals/1/")
    assert (reply.status, reply.body["code"], reply.headers["Retry-After"]) == (
        503,
        "not_ready",
        "10",
    )
    page = ada.submit(reverse("league-table", args=[league.pk, 1, 1]))
    assert "still looking for a deal that can be won" in page.text
    assert not Game.objects.exists()


def test_the_job_draws_ahead_and_asks_for_next_weeks_deals_a_day_early(ada, club, settings, clock):
    settings.SOLVER = True
    stock(drawing.LEFT_BY_THE_JOB + 2)
    league = make_league(ada, club, variant="spider-1")
    run_leagues()
    upkeep.clear_untouched()
    assert LeagueDeal.objects.filter(deal__par__isnull=False).count() == 2
    assert not pool.demand()
    clock.move_to(league.weeks.get().closes_at - drawing.STOCKED_AHEAD)
    run_leagues()
    assert pool.demand() == {"spider-1": 2}


def test_the_club_page_shows_the_week_the_daily_and_past_winners(
    ada, bob, club, league, people, clock
):
    bob.lose(league)
    close_week(clock, league)
    ada.lose(league, 2)
    for person in (bob, people("Outsider")):
        person.play(person.post("daily/spider-2/").body, DEAL, {"type": "resign"})
    page = ada.open(club.get_absolute_url())
    assert "This is week 2 of 2." in page.text
    assert "Played by Ada." in page.text
    assert [game.player.username for _, game in page.context["dailies"][0].games] == ["Bob"]
    assert [names for _, names in page.context["past_weeks"]] == [["Bob"]]
    assert "1 deal to play" in ada.open("/clubs/").text
