"""Which days' quests can be played. A day is the player's own, so up to three are today at once."""

from datetime import date, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

from django.http import HttpRequest

from accounts.models import User
from core.zones import known_zones
from games.days import DAY, end_of, today

#: Where a day begins first, and where it ends last.
_EAST, _WEST = timezone(timedelta(hours=14)), timezone(timedelta(hours=-12))
#: `static/js/quests/zone.js` sets it, so that even a visitor is shown their own day.
_ZONE_COOKIE = "time_zone"


def zone_of(request: HttpRequest, player: User | None) -> ZoneInfo:
    name = request.COOKIES.get(_ZONE_COOKIE, "")
    if name in known_zones():
        return ZoneInfo(name)
    return player.zone if player else ZoneInfo("UTC")


def first_open(own_day: date) -> date:
    """Any day of this month or the last can be caught up."""
    return (own_day.replace(day=1) - DAY).replace(day=1)


def is_open(day: date) -> bool:
    """For anybody, anywhere."""
    return first_open(today(_WEST)) <= day <= today(_EAST)


def closes_at(day: date) -> datetime:
    """When the month after the day's own has ended everywhere."""
    two_months_on = (day.replace(day=1) + 62 * DAY).replace(day=1)
    return end_of(two_months_on - DAY, _WEST)


def under_way() -> list[date]:
    """The days that are today somewhere."""
    first, last = today(_WEST), today(_EAST)
    return [first + later * DAY for later in range((last - first).days + 1)]
