"""Requests and the job, in threads that start together."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier

import pytest
from django.db import connection

from clubs.services import leagues, members, standings, tries
from clubs.tasks import run_leagues
from core.api.errors import Problem
from games import engine
from games.models import Deal, Game
from games.services import play
from tests.support.api import DEAL

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*calls):
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            with suppress(Problem):
                call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as threads:
        list(threads.map(run, calls))


def test_every_tab_of_every_member_gets_one_game_on_one_deal(club, league):
    def start(member):
        return lambda: tries.start(member=member, slot=tries.deal_in(league.weeks.get(), 1))

    at_once(*[start(member) for member in members.of_club(club)] * 2)
    assert (Game.objects.count(), Deal.objects.count()) == (3, 1)


def test_a_week_closes_once_when_a_page_the_job_and_a_finish_coincide(ada, club, league, clock):
    game = ada.play(ada.start(league), DEAL)
    closes_at = league.weeks.get().closes_at

    def resign():
        play.act(
            player=ada.user, game_id=game["id"], seq=1, batch=[play.Submitted(engine.Resign())]
        )

    def close():
        clock.move_to(closes_at)
        leagues.catch_up(club.pk)

    at_once(resign, close, close, run_leagues)
    assert [week.is_closed for week in league.weeks.order_by("number")] == [True, False]
    assert [(row.player, row.points) for row in standings.table(league)] == [("Ada", 1)]
    assert len(ada.notices()) == len(set(ada.notices())) == 2


def test_the_last_place_goes_to_one_of_those_who_want_it(club, people, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 4)

    def join(person):
        return lambda: members.join(player=person.user, invitation=club.invitation)

    at_once(*(join(people(name)) for name in ("Dee", "Eve", "Fay")))
    assert club.memberships.count() == 4
