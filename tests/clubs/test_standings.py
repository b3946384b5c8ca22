"""Standings derive from the games, whoever comes and goes."""

import csv
from collections import Counter, defaultdict
from io import StringIO

from django.core.management import call_command
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from hypothesis import example, given, settings
from hypothesis import strategies as st

from accounts import moderation
from accounts.models import User
from accounts.removal import delete_player
from clubs.models import Score
from clubs.services import leagues, members, standings, tries
from clubs.tasks import run_leagues
from games import engine
from games.models import Game
from games.services import play, upkeep
from tests.games.engine.wins import winning_game

from .support import close_week, make_league

_PLAYS = ["lose", "lose trying", "leave unfinished", "only look"]
_OTHERS = ["join", "leave", "ban", "unban", "delete", "strike", "close", "job"]
_EVENTS = st.tuples(st.sampled_from(_PLAYS * 2 + _OTHERS), st.integers(0, 3), st.integers(1, 2))


def results_of(games):
    for game in games.select_related("player"):
        if game.finished_at and game.undo_seq and game.player.is_active and not game.struck:
            loss = (game.position.progress, game.position.turned_up)
            yield game.deal_id, game.player.username, loss


def by_the_rules(deleted):
    """Points worked out pair by pair, with none of the site's own arithmetic."""
    deals = defaultdict(list)
    for deal, name, result in [*results_of(Game.objects.all()), *deleted]:
        deals[deal].append((name, result))
    points = Counter()
    for results in deals.values():
        for name, own in results:
            points[name] += sum(2 * (own > other) + (own == other) for _, other in results)
    del points[None]
    return {
        (1 + sum(each > own for each in points.values()), name, own) for name, own in points.items()
    }


def shown(league):
    return {(row.rank, row.player, row.points) for row in standings.table(league)}


def happen(event, player, deal, league, clock):
    member = league.club.memberships.active().filter(player=player).first()
    if event == "close":
        close_week(clock, league)
    elif event == "job":
        run_leagues()
    elif event == "join" and player.is_active:
        members.join(player=player, invitation=league.club.invitation)
    elif event in {"ban", "unban"}:
        moderation.set_standing(player, active=event == "unban")
    elif event == "delete":
        delete_player(player=player)
    elif event == "strike":
        upkeep.strike(player.games.exclude(finished_at=None), struck=deal == 1)
    elif event == "leave" and member:
        members.leave(member=member)
    elif event in _PLAYS and member:
        game = tries.start(member=member, slot=tries.deal_in(leagues.latest_week(league), deal))
        actions = {
            "lose": [engine.StockDeal(), engine.Resign()],
            "lose trying": [*winning_game("spider-4")[1][:17], engine.Resign()],
            "leave unfinished": [engine.StockDeal()],
        }.get(event, [])
        for action in actions if game.seq == 0 and game.is_playing else ():
            game = play.act(
                player=player, game_id=game.pk, seq=game.seq, batch=[play.Submitted(action)]
            )


def test_standings_rebuilt_from_the_games_equal_the_live_ones(
    ada, bob, cleo, club, people, clock, committing, monkeypatch
):
    monkeypatch.setattr(engine, "shuffled", lambda variant: winning_game(variant.slug)[0])
    league = make_league(ada, club, weeks=52)
    keys = [each.user.pk for each in (bob, cleo, people("Dee"), people("Eve"))]
    a_week = [
        ("lose", 0, 1),
        ("lose trying", 1, 1),
        ("join", 2, 1),
        ("lose", 2, 1),
        ("close", 0, 1),
    ]

    @settings(max_examples=settings().max_examples // 8)
    @given(st.lists(_EVENTS, min_size=8, max_size=20))
    @example([("ban", 0, 1), ("job", 0, 1), ("unban", 0, 1), ("delete", 1, 1), ("strike", 2, 1)])
    @example([("leave", 0, 1), ("leave unfinished", 1, 2), ("leave", 1, 1), ("join", 1, 1)])
    def check(events):
        clock.move_to(league.created_at)
        deleted = []
        with transaction.atomic():
            for event, who, deal in a_week + events:
                if player := User.objects.filter(pk=keys[who]).first():
                    if event == "delete":
                        closed = player.games.filter(deal__league_deal__week__is_closed=True)
                        deleted += [(deal, None, result) for deal, _, result in results_of(closed)]
                    with committing():
                        happen(event, player, deal, league, clock)
                assert shown(league) == by_the_rules(deleted)
            Score.objects.update(points=999)
            call_command("rebuild_standings", stdout=StringIO())
            assert shown(league) == by_the_rules(deleted)
            transaction.set_rollback(True)

    check()


def test_leaving_changes_nobodys_points(ada, bob, club, league):
    ada.lose_trying(league)
    bob.lose(league)
    bob.submit(reverse("club-leave", args=[club.pk]))
    assert ada.standings(league) == [(1, "Ada", 3), (2, "Bob", 1)]
    assert "Former member" in ada.open(league.get_absolute_url()).text


def test_a_closed_week_keeps_its_points_when_an_account_is_deleted(ada, bob, league, clock):
    ada.lose_trying(league)
    bob.lose(league)
    close_week(clock, league)
    delete_player(player=bob.user)
    assert ada.standings(league) == [(1, "Ada", 3)]
    shown = ada.open(reverse("league-deal", args=[league.pk, 1, 1])).context["results"]
    assert [each.points for each in shown] == [3]


def test_giving_up_early_gains_no_place_from_the_next_week_that_opens(ada, bob, league, clock):
    def play_week(number):
        ada.lose(league)
        bob.lose_trying(league)
        return ada.open(reverse("league-deal", args=[league.pk, number, 1])).text

    league.weeks.update(losses_by_score=True)
    assert "above losses, and then by score" in play_week(1)
    assert ada.standings(league) == [(1, "Ada", 3), (2, "Bob", 1)]
    close_week(clock, league)
    page = play_week(2)
    assert page.index("Cards cleared: 0. Turned up: 1.") < page.index(
        "Cards cleared: 0. Turned up: 0."
    )
    assert "The rest follow, by cards cleared" in ada.open(league.get_absolute_url()).text
    call_command("rebuild_standings", stdout=StringIO())
    assert ada.standings(league) == [(1, "Ada", 4), (1, "Bob", 4)]


def test_a_win_too_fast_for_a_person_is_placed_last(ada, bob, league):
    ada.lose(league)
    Game.objects.filter(pk=bob.lose(league)["id"]).update(status="won", too_fast=True)
    assert ada.standings(league) == [(1, "Ada", 3), (2, "Bob", 1)]


def test_a_table_takes_the_same_queries_however_large(ada, bob, club, people, clock):
    league = make_league(ada, club, weeks=8)
    paths = [
        club.get_absolute_url(),
        league.get_absolute_url(),
        reverse("league-week", args=[league.pk, 1]),
        reverse("league-deal", args=[league.pk, 1, 1]),
        reverse("league-csv", args=[league.pk]),
        reverse("club-members", args=[club.pk]),
        f"/api/v1/leagues/{league.pk}/",
        f"/api/v1/clubs/{club.pk}/",
    ]

    def queries_after(weeks, players):
        for _ in range(weeks):
            for each in players:
                each.lose(league)
            close_week(clock, league)
        counts = []
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert ada.open(path).status_code == 200
            counts.append(len(queries))
        return counts

    few = queries_after(1, [ada, bob])
    others = [people(f"Player{letter}") for letter in "ABCD"]
    for each in others:
        each.post("clubs/join/", {"invitation": club.invitation})
    assert queries_after(3, others) == few


def test_standings_export_as_csv(ada, club, league, people, clock):
    zoe = people("Zoë")
    zoe.post("clubs/join/", {"invitation": club.invitation})
    ada.lose(league)
    zoe.lose_trying(league)
    close_week(clock, league)
    ada.lose(league)
    content = ada.open(reverse("league-csv", args=[league.pk])).content
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(content.decode("utf-8-sig").splitlines())) == [
        ["rank", "player", "points", "played", "won", "member", "week_1", "week_2"],
        ["1", "Zoë", "3", "1", "0", "True", "3", "0"],
        ["2", "Ada", "2", "2", "0", "True", "1", "1"],
    ]


def test_a_name_that_a_spreadsheet_would_run_is_exported_as_text(ada, league):
    ada.lose(league)
    User.objects.filter(pk=ada.user.pk).update(username="-2+3")
    assert ",'-2+3," in ada.open(reverse("league-csv", args=[league.pk])).text
