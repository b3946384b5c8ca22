from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection, transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from games.models import Deal, Game
from leaderboards.levels import finishes, recording
from leaderboards.models import Career, PendingResult
from leaderboards.services import pending_results

from .support import NOON, announce, career, careers, finish, solve, strike, user

_names = st.sampled_from(["ada", "ada", "guest"])
# Few moments, so that ties and late arrivals are common.
_moments = st.integers(0, 6).map(lambda hours: NOON + timedelta(hours=hours))
_games = st.fixed_dictionaries(
    {
        "name": _names,
        "at": _moments,
        "variant": st.sampled_from(["spider-1", "spider-4", "pyramid"]),
        "kind": st.sampled_from(["solo", "strict", "league", "race", "practice", "quest", "quest"]),
        "won": st.sampled_from([True, True, False]),
        "moves": st.sampled_from([3, 90]),
        "undos": st.integers(0, 1),
        "too_fast": st.sampled_from([False, False, False, True]),
        "keeps_streak": st.booleans(),
        "days_ago": st.integers(0, 2),
        "tell": st.sampled_from([True, True, False]),
    }
)
_puzzles = st.tuples(_names, _moments)
_events = st.tuples(st.sampled_from(["tell", "strike", "restore"]), st.integers(0, 20))


def play(*, days_ago, tell, **fields):
    day = NOON.date() - timedelta(days=days_ago)
    if fields["kind"] != "quest":
        return finish(**fields, day=day if fields["keeps_streak"] else None, tell=tell)
    game = finish(**fields, quest_day=day, tell=False)
    game.deal = Deal.objects.get_or_create(variant=game.variant, number=days_ago + 1)[0]
    game.save()
    if tell:
        announce(game)
    return game


@settings(max_examples=30, derandomize=True)
@given(story=st.lists(_games | _puzzles | _events, min_size=8, max_size=25))
def test_rebuilt_levels_and_achievements_equal_the_live_ones(story):
    with transaction.atomic():
        user("guest", is_guest=True)
        games, untold = [], []
        for step in story:
            if isinstance(step, dict):
                games.append(play(**step))
                untold += [] if step["tell"] else games[-1:]
            elif not isinstance(step[1], int):
                solve(step[0], at=step[1])
            elif games:
                game = games[step[1] % len(games)]
                announce(game) if step[0] == "tell" else strike(game, step[0] == "strike")
        for game in reversed(untold):
            announce(game)

        live = careers()
        Career.objects.all().delete()
        call_command("rebuild_rankings", verbosity=0)
        assert careers() == live
        transaction.set_rollback(True)


def test_a_finish_in_its_turn_reads_no_history(monkeypatch):
    finish("ada", won=True, undos=1)
    monkeypatch.delattr(finishes, "in_order")
    announce(finish("ada", won=True, undos=1))
    solve("ada")
    assert career("ada").figures["wins"] == 2
    assert career("ada").latest_experience == 10


def test_a_first_finish_after_an_upgrade_counts_the_earlier_ones():
    finish("ada", won=True, tell=False)
    finish("ada", won=True)
    assert (career("ada").figures["wins"], career("ada").latest_earned) == (2, [])


def test_the_job_counts_many_players_whose_news_was_lost():
    for name in ("ada", "bob", "bob"):
        game = finish(name, won=True, tell=False)
        pending_results.note(player_id=game.player_id, key=game.pk)
    pending_results.note(player_id=9999)
    pending_results.catch_up()
    assert [career(name).figures["wins"] for name in ("ada", "bob")] == [1, 2]
    assert not PendingResult.objects.exists()


@pytest.mark.parametrize(("meanwhile", "wins"), [("struck", 1), ("finished", 3)])
def test_a_history_is_read_with_no_lock_though_it_changes(
    transactional_db, monkeypatch, meanwhile, wins
):
    finish("ada", won=True)
    game, read, locked = finish("ada", won=True, tell=False), finishes.in_order, []

    def interrupted(player_ids):
        found = read(player_ids)
        locked.append(connection.in_atomic_block)
        if len(locked) == 1 and meanwhile == "struck":
            Game.objects.filter(pk=game.pk).update(struck=True)
        elif len(locked) == 1:
            finish("ada", won=True)
        return found

    monkeypatch.setattr(finishes, "in_order", interrupted)
    recording.refresh(player_ids=[game.player_id])
    assert (career("ada").figures["wins"], any(locked)) == (wins, False)
