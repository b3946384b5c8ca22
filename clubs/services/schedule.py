"""Races that are set for a time, once or weekly, by the club's clock."""

from datetime import date, datetime, time, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from core.api.errors import Problem
from races.models import LATECOMERS
from races.services import rooms

from ..models import WEEK, Club, Membership, ScheduledRace
from . import access, calls, days, race_email, race_notices

MOST_SCHEDULED = 10
#: How long before the race its members are reminded, and its room opens.
REMINDER, DOORS_OPEN = timedelta(days=1), timedelta(minutes=15)
#: A club's page leads to one room at a time.
SHORTEST_GAP = timedelta(hours=1)


def find(club: Club, key: UUID) -> ScheduledRace:
    if found := club.scheduled_races.filter(pk=key).first():
        return found
    raise Problem(422, "not_scheduled", _("That race has been held or cancelled."))


@transaction.atomic
def save(
    *, by: Membership, key: UUID | None = None, day: date, time: time, **terms: Any
) -> ScheduledRace:
    """Set a new race, or change the one with this key."""
    club = access.organiser(by).club
    race = find(club, key) if key else ScheduledRace(club=club)
    others = list(club.scheduled_races.exclude(pk=race.pk))
    if len(others) >= MOST_SCHEDULED:
        detail = ngettext(
            "A club can have up to %(most)d race planned.",
            "A club can have up to %(most)d races planned.",
            MOST_SCHEDULED,
        )
        raise Problem(422, "too_many", detail % {"most": MOST_SCHEDULED})
    for name, value in {"day": day, "time": time, **terms}.items():
        setattr(race, name, value)
    days.check(club, day)
    if club.moment_of(day, time) <= timezone.now():
        raise Problem(422, "past", _("That time has passed. Choose a later one."))
    if any(_clash(race, other) for other in others):
        detail = _("The club has another race within an hour of that time.")
        raise Problem(422, "clash", detail)
    race.revision += bool(key)
    _place(race)
    race_notices.scheduled(race, except_for=by)
    return race


def _clash(one: ScheduledRace, other: ScheduledRace) -> bool:
    first, second = sorted((one, other), key=_on_the_clock)
    gap = _on_the_clock(second) - _on_the_clock(first)
    if first.weekly:
        gap = min(gap % WEEK, -gap % WEEK)
    return gap < SHORTEST_GAP


def _on_the_clock(race: ScheduledRace) -> datetime:
    return datetime.combine(race.day, race.time)


def _place(race: ScheduledRace) -> None:
    """Save it for its day and time. Members who are only now told of it need no reminder."""
    race.starts_at = race.club.moment_of(race.day, race.time)
    race.is_reminded = race.starts_at <= timezone.now() + REMINDER
    race.save()
    rooms.order_deals(race)


@transaction.atomic
def cancel(*, by: Membership, key: UUID, only_on: str = "") -> None:
    """For good, or only on one day. That is named, so that a second click skips no more."""
    race = find(access.organiser(by).club, key)
    if only_on not in {"", race.day.isoformat()}:
        return
    race_notices.cancelled(race, for_good=race.weekly and not only_on, except_for=by)
    race.weekly &= bool(only_on)
    _move_on(race)


def _move_on(race: ScheduledRace) -> None:
    """Weeks are added to the date, so the race keeps its time when the clocks change."""
    if not race.weekly:
        race.delete()
        return
    race_notices.withdraw_scheduled(race)
    race.day, race.revision = race.day + WEEK, race.revision + 1
    while race.club.moment_of(race.day, race.time) <= timezone.now() - LATECOMERS:
        race.day += WEEK
    race.starts_at, race.is_reminded = race.club.moment_of(race.day, race.time), False
    race.save()


def follow_zone(club: Club) -> None:
    """For a locked club whose zone has changed. Seven o'clock stays seven o'clock.

    Where that has already passed, the next race keeps its moment, and so is not lost.
    """
    for race in club.scheduled_races.all():
        moment = club.moment_of(race.day, race.time)
        if moment != race.starts_at and moment > timezone.now():
            race.revision += 1
            _place(race)
        race_notices.scheduled(race)


def _due() -> QuerySet[ScheduledRace]:
    now = timezone.now()
    soon = ScheduledRace.objects.filter(starts_at__lte=now + REMINDER)
    return soon.exclude(is_reminded=True, starts_at__gt=now + DOORS_OPEN)


def clubs_due() -> set[UUID]:
    return set(_due().values_list("club", flat=True))


def catch_up(club_id: UUID) -> None:
    """Send the reminders and open the rooms that are due. The club's page does, as the job does."""
    due = _due().filter(club=club_id)
    if not due.exists():
        return
    with transaction.atomic():
        access.lock(club_id)
        # A weekly race that was missed may be due again by now.
        while race := due.select_related("club").first():
            _attend_to(race)


def _attend_to(race: ScheduledRace) -> None:
    to_go = race.starts_at - timezone.now()
    if to_go > DOORS_OPEN:
        race.is_reminded = True
        race.save(update_fields=["is_reminded"])
        race_notices.reminder(race)
        race_email.send(race)
        rooms.order_deals(race)
        return
    if to_go > -LATECOMERS:
        calls.call_for(race)
    else:
        race_notices.missed(race)
    _move_on(race)
