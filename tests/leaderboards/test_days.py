from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from games.months import Month
from leaderboards.models import Entry
from leaderboards.services import statistics
from leaderboards.services.rebuild import rebuild

from .support import finish, listed, user

TICK = timedelta(microseconds=1)
ADA, BOB = ("ada", 900), ("bob", 800)


@pytest.fixture(autouse=True, params=["UTC", "Pacific/Kiritimati", "America/Los_Angeles"])
def _in_each_time_zone(request, settings):
    settings.TIME_ZONE = request.param
    with timezone.override(ZoneInfo(request.param)):
        yield


@pytest.fixture
def go_to(time_machine):
    return lambda moment: time_machine.move_to(moment.timestamp(), tick=False)


def midnight(*day):
    return datetime(*day, tzinfo=UTC)


def test_todays_high_scores_start_afresh_at_midnight_utc(go_to):
    go_to(midnight(2026, 3, 5) - TICK)
    finish(*ADA)
    assert listed("today") == [ADA]
    go_to(midnight(2026, 3, 5))
    finish(*BOB)
    assert listed("today") == [BOB]
    assert listed("week") == [ADA, BOB]


def test_the_week_starts_on_monday(go_to):
    go_to(midnight(2026, 3, 9) - TICK)
    finish(*ADA)
    assert listed("week") == [ADA]
    go_to(midnight(2026, 3, 9))
    finish(*BOB)
    assert listed("week") == [BOB]
    assert listed("all-time") == [ADA, BOB]


def test_a_week_runs_on_through_the_new_year(go_to):
    go_to(midnight(2026, 12, 31))
    finish(*ADA)
    go_to(midnight(2027, 1, 3))
    assert listed("week") == [ADA]


def test_a_daily_deal_that_ends_after_midnight_belongs_to_its_own_day(go_to):
    last_of_may = date(2026, 5, 31)
    go_to(midnight(2026, 6, 1) + timedelta(minutes=30))
    finish(*ADA, day=last_of_may)
    assert listed("daily", day=last_of_may) == listed("all-time") == [ADA]
    assert listed("daily") == listed("today") == listed("week") == []

    def played(number):
        month = Month.nearest(date(2026, number, 1), earliest=date.min, today=date.max)
        weeks = month.weeks(statistics.best_dailies(player=user("ada"), month=month))
        return [day.date for week in weeks for day in week if day and day.mark]

    assert (played(5), played(6)) == ([last_of_may], [])


def test_the_rebuild_drops_old_high_scores_and_keeps_old_daily_deals(go_to):
    finish(*ADA, day=date(2026, 3, 4), undos=1)
    go_to(midnight(2026, 3, 9))
    rebuild()
    assert set(Entry.objects.values_list("board", flat=True)) == {
        "spider-1 all-time ever",
        "spider-1 daily 2026-03-04",
    }
