from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connections, transaction
from django.db.models import F
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts.models import User
from accounts.removal import delete_player
from accounts.signals import standing_changed
from config.celery import app
from games import days
from games.models import Game
from leaderboards.models import Entry, Record, Tally
from leaderboards.services import rebuild as rebuilding
from leaderboards.services.rebuild import rebuild
from leaderboards.tasks import rebuild_rankings

from .support import (
    NOON,
    announce,
    derived,
    finish,
    forget_everything,
    listed,
    page,
    record,
    strike,
    tallies_are_right,
    user,
)

NAMES = ["ada", "bob", "cy", "guest"]

# Few values, so that ties of every kind are common.
_results = st.fixed_dictionaries(
    {
        "name": st.sampled_from(NAMES),
        "variant": st.sampled_from(["spider-1", "spider-1", "pyramid"]),
        "score": st.integers(-1, 1),
        "seconds": st.integers(1, 2),
        "moves": st.integers(1, 3),
        "won": st.booleans(),
        "undos": st.integers(0, 1),
        "at": st.sampled_from([NOON - timedelta(hours=hours) for hours in (0, 1, 13, 61, 200)]),
        "is_daily": st.booleans(),
    }
)
_events = st.tuples(
    st.sampled_from(
        ["tell", "tell", "tell", "tell", "strike", "restore", "ban", "unban", "delete"]
    ),
    st.integers(0, 20),
)


def befall(event, game):
    if event == "tell":
        announce(game)
    elif event in {"strike", "restore"}:
        strike(game, event == "strike")
    elif event == "delete":
        for player in User.objects.filter(pk=game.player_id):
            delete_player(player=player)
    else:
        User.objects.filter(pk=game.player_id).update(is_active=event == "unban")
        standing_changed.send(User, player_id=game.player_id)


def sorted_by_hand():
    games = Game.objects.results().filter(variant="spider-1", player__is_active=True)
    order = games.order_by("-score", "milliseconds", "finished_at", "player")
    names = order.filter(player__is_guest=False).values_list("player__username", flat=True)
    return list(dict.fromkeys(names))


@settings(max_examples=40)
@given(story=st.lists(_results | _events, min_size=8, max_size=30), chance=st.randoms())
def test_rebuilt_rankings_and_statistics_equal_those_kept_as_games_end(story, chance):
    with transaction.atomic():
        user("guest", is_guest=True)
        games, untold, dailies = [], [], set()
        for step in story:
            if isinstance(step, dict):
                result = dict(step)
                deal = (result["name"], result["variant"], result["at"].date())
                day = deal[2] if result.pop("is_daily") and deal not in dailies else None
                dailies.add(deal)
                tell = chance.random() < 0.7
                games.append(finish(**result, day=day, tell=tell))
                untold += [] if tell else games[-1:]
            elif games:
                befall(step[0], games[step[1] % len(games)])
        chance.shuffle(untold)
        for game in untold:
            announce(game)

        kept, names = derived(), sorted_by_hand()
        assert [page(viewer=name).you.rank for name in names] == list(range(1, len(names) + 1))
        assert [name for name, _ in listed()] == names
        forget_everything()
        rebuild()
        assert derived() == kept
        transaction.set_rollback(True)


def test_the_job_is_scheduled_and_mends_whatever_is_wrong():
    finish("ada", 900, day=days.today())
    finish("bob", 800, won=True)
    right = derived()
    Entry.objects.filter(player=user("ada"), board__contains="week").update(score=5000)
    Entry.objects.filter(player=user("bob"), board__contains="today").delete()
    Record.objects.filter(unaided=True).update(won=7)
    Tally.objects.filter(score=900).update(players=F("players") + 2)
    Tally.objects.filter(score=800, board__contains="all-time").delete()
    Tally.objects.create(board="nowhere", score=1, players=1)
    rebuild_rankings()
    assert derived() == right
    assert not Tally.objects.filter(players=0).exists()
    assert rebuild_rankings.name in app.conf.beat_schedule


def test_readers_see_a_whole_board_and_no_result_is_lost_meanwhile(monkeypatch):
    monkeypatch.setattr(rebuilding, "GAMES_AT_ONCE", 1)
    for name in ("ada", "bob", "cy"):
        finish(name, 100)
        finish(name, 200, tell=False)
    sizes = []

    def between_batches(players):
        sizes.append(len(listed()))
        finish("ada", 300 + len(sizes))
        finish("cy", 400 + len(sizes))

    rebuild(progress=between_batches)
    assert sizes == [3, 3, 3]
    assert listed() == [("cy", 403), ("ada", 303), ("bob", 200)]
    assert record("ada").played == record("cy").played == 5


@pytest.mark.django_db(transaction=True)
def test_games_that_end_on_other_threads_during_rebuilds_are_all_counted():
    names = [user(name).username for name in NAMES]

    def play(turn):
        for number in range(20):
            finish(names[(turn + number) % 4], number // 2, won=number % 3 > 0)

    def rebuild_often(_):
        for _ in range(5):
            rebuild()

    def on_own_connection(work, turn):
        try:
            work(turn)
        finally:
            connections.close_all()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(on_own_connection, [play, play, rebuild_often, rebuild_often], [0, 0, 0, 0]))
    kept = derived()
    assert tallies_are_right()
    assert sum(record(name).played for name in names) == 40
    forget_everything()
    rebuild()
    assert derived() == kept


def make_up(**options):
    call_command(
        "make_up_history", **{"players": 10, "games": 60, "days": 3} | options, verbosity=0
    )


def test_made_up_history_is_as_large_as_asked_and_ranked():
    make_up()
    make_up()
    assert (User.objects.count(), Game.objects.results().count()) == (20, 120)
    assert not any(player.has_usable_password() for player in User.objects.all())
    assert [name for name, _ in listed()] == sorted_by_hand() != []


def test_history_is_not_made_up_among_real_players_unless_asked():
    user("ada")
    with pytest.raises(CommandError, match="real players"):
        make_up()
    assert not Game.objects.exists()
    make_up(among_real_players=True)
    assert Game.objects.count() == 60


@pytest.mark.parametrize("options", [{"players": 0}, {"games": 9}, {"days": 0}, {"days": 10**9}])
def test_impossible_histories_are_refused(options):
    with pytest.raises(CommandError):
        make_up(**options)
