from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.removal import delete_player
from accounts.signals import standing_changed
from games import days
from leaderboards.services import ranking
from tests.support.api import DEAL, RESIGN

from .support import (
    NOON,
    announce,
    derived,
    finish,
    listed,
    page,
    record,
    signed_in,
    strike,
    tallies_are_right,
    user,
)


def test_a_result_appears_as_soon_as_the_game_ends(django_capture_on_commit_callbacks):
    ada = signed_in("ada")
    with django_capture_on_commit_callbacks(execute=True):
        game = ada.play(ada.deal(), DEAL, RESIGN)
    for period in ("today", "week", "all-time"):
        assert listed(period) == [("ada", game["score"])]
    assert listed("daily") == listed(variant="spider-2") == []


def test_rows_go_by_score_then_time_then_who_was_first():
    finish("later", 900, seconds=100)
    finish("earlier", 900, seconds=100, at=NOON - timedelta(hours=1))
    finish("negative", -20, seconds=1)
    finish("quicker", 900, seconds=99)
    finish("higher", 901, seconds=500)
    names = ["higher", "quicker", "earlier", "later", "negative"]
    assert [name for name, _ in listed()] == names
    assert [page(viewer=name).you.rank for name in names] == [1, 2, 3, 4, 5]


def test_a_player_has_one_row_which_is_their_best():
    for score in (700, 900, 800):
        finish("ada", score)
    assert listed() == [("ada", 900)]
    assert page().players == 1


@pytest.mark.parametrize("aid", ["undos", "hints"])
def test_the_filter_shows_the_best_game_without_undo_or_hint(aid):
    finish("ada", 900, **{aid: 1})
    finish("ada", 600)
    finish("bob", 950, **{aid: 3})
    assert listed(unaided=True) == [("ada", 600)]


def test_a_daily_result_is_also_a_high_score():
    finish("ada", 700, day=days.today())
    finish("ada", 600)
    assert listed("daily") == listed("today") == listed() == [("ada", 700)]


@pytest.mark.parametrize("fields", [{"kind": "practice"}, {"struck": True}, {"kind": "duel"}])
def test_other_games_count_for_nothing(fields):
    finish("ada", **fields)
    assert not any(derived())


def test_a_guest_has_statistics_but_no_row():
    user("visitor", is_guest=True)
    finish("visitor", 900)
    assert listed() == []
    assert record("visitor").best_score == 900


def test_hearing_of_a_game_twice_counts_it_once():
    game = finish("ada", won=True)
    once = derived()
    announce(game)
    assert derived() == once


def test_striking_a_result_brings_back_the_next_best():
    finish("ada", 600)
    best = finish("ada", 900)
    strike(best)
    announce(best)
    assert listed() == [("ada", 600)]
    assert record("ada").played == 1


def test_a_banned_player_leaves_the_boards_until_let_back_in():
    ada = finish("ada", 900).player
    finish("bob", 800)
    for is_active, rank in ((False, 1), (True, 2)):
        User.objects.filter(pk=ada.pk).update(is_active=is_active)
        standing_changed.send(User, player_id=ada.pk)
        assert page(viewer="bob").you.rank == page().players == rank


@pytest.mark.parametrize(
    "delete",
    [
        lambda ada: delete_player(player=ada),
        lambda ada: ada.delete(),
        lambda ada: User.objects.filter(pk=ada.pk).delete(),
        lambda ada: ada.games.all().delete(),
    ],
    ids=["account", "row", "rows", "games"],
)
def test_those_below_a_deleted_player_move_up(delete):
    finish("ada", 850)
    finish("ada", 900, day=days.today(), hints=1)
    finish("bob", 800)
    delete(user("ada"))
    assert page(viewer="bob").you.rank == page(viewer="bob", unaided=True).you.rank == 1
    assert tallies_are_right()


def test_a_new_name_shows_at_once():
    ada = finish("ada", 900).player
    ada.username = "countess"
    ada.save()
    assert listed() == [("countess", 900)]


def test_pages_and_neighbours_agree_through_long_ties(monkeypatch):
    monkeypatch.setattr(ranking, "PAGE_SIZE", 4)
    names = [f"p{number}" for number in range(11)]
    for number, name in enumerate(names):
        finish(name, 900 - number // 5, seconds=60 + number // 2, at=NOON)
    rows = [row for number in (1, 2, 3, 4) for row in page(number=number).rows]
    assert [(row.rank, row.player) for row in rows] == list(enumerate(names, 1))
    for index, name in enumerate(names):
        around = page(viewer=name).around_you
        assert [row.player for row in around] == names[max(index - 2, 0) : index + 3]
    stretches = page(viewer="p9").stretches
    assert [[row.rank for row in rows] for rows in stretches] == [[1, 2, 3, 4], [8, 9, 10, 11]]
    assert len(page(viewer="p5").stretches) == 1


def test_counting_a_game_reads_none_of_the_players_others():
    for score in range(5):
        finish("ada", score)
    game = finish("ada", 900, tell=False)
    with CaptureQueriesContext(connection) as queries:
        announce(game)
    of_games = [query["sql"] for query in queries if 'FROM "games_game"' in query["sql"]]
    assert [game.pk.hex in sql.replace("-", "") for sql in of_games] == [True, True]
    *counting, settling = (query["sql"] for query in queries if "SAVEPOINT" not in query["sql"])
    # The career comes last: it locks the player, reads its own row and the game, and saves it.
    for_boards, for_career = counting[:-4], counting[-4:]
    assert len(for_boards) <= 9
    assert for_career[2] == of_games[1]
    assert settling.startswith('DELETE FROM "leaderboards_pendingresult"')
