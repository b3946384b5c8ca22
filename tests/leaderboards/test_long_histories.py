"""A player with many games costs others no wait, and themselves no query for each."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.removal import delete_player
from core.batches import batches
from games.models import Game
from leaderboards import results
from leaderboards.made_up import History
from leaderboards.models import Entry, Record, Tally
from leaderboards.services import recording_results


def veteran(games):
    History(days=100, seed=games).fill(players=1, games=games, progress=lambda made: None)
    return User.objects.last()


def test_deleting_an_account_takes_fewer_queries_than_it_has_games(db):
    player = veteran(400)
    recording_results.refresh(player_ids=[player.pk])
    assert Entry.objects.exists()
    with CaptureQueriesContext(connection) as queries:
        delete_player(player=player)
    assert len(queries) < 400
    assert not (Game.objects.exists())
    assert not (Entry.objects.exists())
    assert set(Tally.objects.values_list("players", flat=True)) == {0}


@pytest.mark.once
def test_a_batch_is_found_by_its_keys_and_not_among_all_of_a_players_games(db):
    plan = next(batches(veteran(60).games.all())).explain()
    assert "game_by_player" not in plan


def test_a_history_is_read_with_no_lock_held(transactional_db, monkeypatch):
    player, read, locked = veteran(20), results.read, []

    def watched(games):
        locked.append(connection.in_atomic_block)
        return read(games)

    monkeypatch.setattr(results, "read", watched)
    recording_results.refresh(player_ids=[player.pk])
    assert (locked, Record.objects.exists()) == ([False], True)


def test_a_result_that_is_struck_while_the_history_is_read_is_not_counted(db, monkeypatch):
    player, read = veteran(20), results.read

    def read_then_strike(games):
        played = list(read(games))
        Game.objects.filter(pk=played[0].game_id).update(struck=len(played) == 20)
        return played

    monkeypatch.setattr(results, "read", read_then_strike)
    recording_results.refresh(player_ids=[player.pk])
    assert sum(Record.objects.filter(unaided=False).values_list("played", flat=True)) == 19
