"""The days that an organiser can choose for a race, or for a league to start."""

from datetime import date, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from core.api.errors import Problem

from ..models import Club

FURTHEST_AHEAD = timedelta(days=366)


def first_and_last(club: Club) -> tuple[date, date]:
    today = club.date_at(timezone.now())
    return today, today + FURTHEST_AHEAD


def check(club: Club, day: date) -> None:
    first, last = first_and_last(club)
    if not first <= day <= last:
        raise Problem(400, "bad_day", _("Choose today, or a day within the next year."))
