"""The days of the daily deal, which are UTC's."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

DAY = timedelta(days=1)
#: A game begun before midnight stays ranked for this long after it, and the cards stay sealed.
GRACE = timedelta(hours=1)


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def end_of(day: date) -> datetime:
    return datetime.combine(day + DAY, time(), UTC)
