"""Time zones: which there are, and what players call them. The cities' names are from CLDR."""

from collections import defaultdict
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from babel.core import get_global
from babel.dates import get_timezone_location
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import get_language, gettext, to_locale

from core.zones import known_zones

#: Zones that CLDR keeps apart, though they keep the same time.
_SAME = {
    "Etc/UTC": "UTC",
    "Etc/GMT": "UTC",
    "EST5EDT": "America/New_York",
    "CST6CDT": "America/Chicago",
    "MST7MDT": "America/Denver",
    "PST8PDT": "America/Los_Angeles",
}


def clean_time_zone(text: str) -> str:
    wanted = text.strip().replace(" ", "_").lower()
    for zone in known_zones():
        if zone.lower() == wanted:
            return zone
    raise ValidationError(gettext("There is no such time zone. Name one such as Europe/London."))


def usual(zone: str) -> str:
    """The one name that stands for all of a zone's names, such as US/Eastern."""
    zone = get_global("zone_aliases").get(zone, zone)
    return _SAME.get(zone, zone)


@cache
def names() -> dict[str, list[str]]:
    """Every zone's names, by the usual one."""
    found = defaultdict(list)
    for zone in known_zones():
        found[usual(zone)].append(zone)
    return dict(found)


def place(zone: str) -> str:
    """A zone's city in the reader's language or, if it has none, its distance from UTC."""
    if not _has_city(zone):
        return _offset(_now_in(zone))
    locale = to_locale(get_language() or settings.LANGUAGE_CODE)
    return get_timezone_location(ZoneInfo(usual(zone)), locale, return_city=True)


def choices() -> list[tuple[str, str]]:
    """Each zone once, from west to east."""
    rows = []
    for zone in names():
        now, has_city, name = _now_in(zone), _has_city(zone), place(zone)
        label = f"({_offset(now)}) {name}" if has_city else name
        rows.append(((now.utcoffset(), has_city, name), zone, label))
    return [(zone, label) for _, zone, label in sorted(rows)]


def _has_city(zone: str) -> bool:
    return "/" in usual(zone) and not usual(zone).startswith("Etc/")


def _now_in(zone: str) -> datetime:
    return timezone.now().astimezone(ZoneInfo(zone))


def _offset(moment: datetime) -> str:
    return f"UTC{moment.isoformat()[-6:].replace('-', '−')}".removesuffix("+00:00")
