from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import tasks
from accounts.models import User
from core.batches import BATCH
from games.models import Game
from tests.support.api import DEAL

from .people import choose, sign_in


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2030, 3, 1, 23, 59, tzinfo=UTC), tick=False) as traveller:
        yield traveller


def clear_after(clock, **time):
    clock.shift(timedelta(**time))
    tasks.clear_stale_guests()


def test_a_guest_with_no_games_goes_after_a_day_with_their_session(player, clock):
    choose(player, theme="dark")
    clear_after(clock, hours=24)
    assert User.objects.exists()
    clear_after(clock, minutes=1)
    assert not User.objects.exists()
    assert not Session.objects.exists()
    assert player.deal()["status"] == "playing"


def test_a_guest_keeps_a_game_for_as_long_as_the_session_could_come_back(player, clock):
    game = player.play(player.deal(), DEAL)
    for _ in range(2):
        clear_after(clock, days=364, hours=23)
        assert player.look(game)["seq"] == 1
    clear_after(clock, days=366)
    assert not any(model.objects.exists() for model in (User, Game, Session))


def test_an_account_outlives_its_sessions(client, ada, clock):
    sign_in(client, "Ada")
    clear_after(clock, days=1000)
    assert list(User.objects.all()) == [ada]
    assert not Session.objects.exists()


def test_only_a_days_first_move_notes_that_the_guest_was_seen(player, clock):
    game = player.deal()
    clock.shift(timedelta(days=1))
    writes = []
    for _ in range(3):
        with CaptureQueriesContext(connection) as queries:
            game = player.play(game, DEAL)
        writes.append(sum(q["sql"].startswith('UPDATE "accounts_user"') for q in queries))
    assert writes == [1, 0, 0]


def test_only_a_days_first_deal_renews_the_session(player, clock):
    player.deal()
    clock.shift(timedelta(days=1))
    renewed = timezone.now() + timedelta(days=365)
    for _ in range(2):
        player.deal()
        assert Session.objects.get().expire_date == renewed
        clock.shift(timedelta(seconds=10))


def test_guests_go_a_batch_at_a_time(db, clock):
    count = 2 * BATCH + 1
    User.objects.bulk_create(User(username=f"guest:{n}", is_guest=True) for n in range(count))
    with CaptureQueriesContext(connection) as queries:
        clear_after(clock, days=2)
    assert sum(q["sql"].startswith('DELETE FROM "accounts_user" ') for q in queries) == 3
    assert not User.objects.exists()
