"""Calling a club to a race."""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from core.api.errors import Problem
from races.models import LATECOMERS, Race, Racer
from races.services import rooms, seats

from ..models import Club, Membership, Role, ScheduledRace
from . import access, race_notices

#: How long a call stands while nothing happens in its room.
CALL_LIFE = timedelta(minutes=30)
#: Between one member's calls.
SHORTEST_GAP = timedelta(minutes=5)


def open_race(club: Club) -> Race | None:
    now = timezone.now()
    is_lively = Q(state=Race.State.RUNNING) | Q(active_at__gt=now - CALL_LIFE)
    return (
        Race.objects.open().filter(is_lively | Q(set_for__gt=now - LATECOMERS), clubs=club).first()
    )


@transaction.atomic
def call(*, by: Membership, instead_of: str, **terms: Any) -> Race | None:
    """None if the club has an open race, unless the caller knew, and names it in `instead_of`."""
    club = access.locked(by).club
    if (called := open_race(club)) and called.code != instead_of:
        return None
    if called and called.on_timer:
        raise Problem(422, "race_is_set", _("The club’s race is about to start. Join that one."))
    now = timezone.now()
    rested = Membership.objects.filter(pk=by.pk).exclude(called_at__gt=now - SHORTEST_GAP)
    if not rested.update(called_at=now):
        detail = _("Every member is told of a call, so you can make only one in five minutes.")
        raise Problem(422, "too_soon", detail)
    # The race has no title, since anybody with its link may watch, and the club's name is private.
    race = rooms.create(host=by.player, **terms)
    _call_to(club, race, leaving_out=by.estranged() | {by.player_id}, until=now + CALL_LIFE)
    return race


def call_for(scheduled: ScheduledRace) -> None:
    """Open the room of a race that was set for a time. The caller has locked its club."""
    race = rooms.create_for(scheduled.starts_at, **scheduled.terms)
    _call_to(scheduled.club, race, leaving_out=set(), until=scheduled.starts_at + LATECOMERS)


def _call_to(club: Club, race: Race, *, leaving_out: set[int], until: datetime) -> None:
    club.race = race
    club.save(update_fields=["race"])
    club.rooms.add(race)
    race_notices.called(club, race, leaving_out=leaving_out, until=until)


def put_organiser_in_charge(race: Race, racer: Racer) -> None:
    """The first organiser to come to a race that was set for a time is its host, however late."""
    if race.set_for is None or race.racers.seated().filter(appointed__gt=0).exists():
        return
    organisers = Membership.objects.filter(club__rooms=race).exclude(role=Role.MEMBER)
    if organisers.filter(player=racer.player_id).exists():
        seats.appoint(race, racer)
