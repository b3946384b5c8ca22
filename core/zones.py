"""The time zones that a player may name."""

from functools import cache
from zoneinfo import available_timezones


@cache
def known_zones() -> list[str]:
    return sorted(available_timezones() - {"Factory", "localtime"})
