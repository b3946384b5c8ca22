"""Calling a club to a race."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from races.services import rooms

from ..models import Club, Membership
from . import access, notices

#: How long a call is shown, and how soon another may take its place.
CALL_LIFE, SHORTEST_GAP = timedelta(minutes=30), timedelta(minutes=5)


def is_called(club: Club, *, within: timedelta = CALL_LIFE) -> bool:
    return club.race_called_at is not None and timezone.now() < club.race_called_at + within


@transaction.atomic
def call(*, by: Membership, variant: str, seconds: int, rounds: int) -> str:
    """The address of a new race, or of the one that was called a moment ago."""
    club, now = access.locked(by).club, timezone.now()
    if is_called(club, within=SHORTEST_GAP):
        return club.race_address
    # The race has no title, since anybody with its link may watch, and the club's name is private.
    race = rooms.create(host=by.player, variant=variant, seconds=seconds, rounds=rounds)
    club.race_address, club.race_called_at = race.get_absolute_url(), now
    club.save(update_fields=["race_address", "race_called_at"])
    untold = by.estranged() | {by.player_id}
    notices.race_called(club, leaving_out=untold, until=now + CALL_LIFE)
    return club.race_address
