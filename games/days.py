"""The days of the daily deal, which are UTC's, and of quests, which are each player's own."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

from django.utils import timezone

DAY = timedelta(days=1)
#: A game begun before midnight stays ranked for this long after it, and the cards stay sealed.
GRACE = timedelta(hours=1)


def today(zone: tzinfo = UTC) -> date:
    return timezone.now().astimezone(zone).date()


def end_of(day: date, zone: tzinfo = UTC) -> datetime:
    return datetime.combine(day + DAY, time(), zone).astimezone(UTC)
