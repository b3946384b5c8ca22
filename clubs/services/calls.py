"""Calling a club to a race."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from core.api.errors import Problem
from races.models import Race
from races.services import rooms

from ..models import Club, Membership
from . import access, notices

#: How long a call stands while nothing happens in its room.
CALL_LIFE = timedelta(minutes=30)
#: Between one member's calls.
SHORTEST_GAP = timedelta(minutes=5)


def open_race(club: Club) -> Race | None:
    is_lively = Q(state=Race.State.RUNNING) | Q(active_at__gt=timezone.now() - CALL_LIFE)
    return Race.objects.open().filter(is_lively, clubs=club).first()


@transaction.atomic
def call(
    *, by: Membership, variant: str, seconds: int, rounds: int, instead_of: str
) -> Race | None:
    """None if the club has an open race, unless the caller knew, and names it in `instead_of`."""
    club = access.locked(by).club
    if (called := open_race(club)) and called.code != instead_of:
        return None
    now = timezone.now()
    rested = Membership.objects.filter(pk=by.pk).exclude(called_at__gt=now - SHORTEST_GAP)
    if not rested.update(called_at=now):
        detail = _("Every member is told of a call, so you can make only one in five minutes.")
        raise Problem(422, "too_soon", detail)
    # The race has no title, since anybody with its link may watch, and the club's name is private.
    club.race = rooms.create(host=by.player, variant=variant, seconds=seconds, rounds=rounds)
    club.save(update_fields=["race"])
    untold = by.estranged() | {by.player_id}
    notices.race_called(club, club.race, leaving_out=untold, until=now + CALL_LIFE)
    return club.race
