"""Changes to duels that no player makes."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import User

from ..models import Duel, Seat
from . import results, rooms

CANCELLED_LIFE = timedelta(days=1)


def inherit_seats(*, guest: User, player: User) -> None:
    rooms.lock_lobby()
    # Nobody can face themselves, or be in the queue twice.
    against_self = guest.seats.filter(duel__seats__player=player)
    searching = guest.seats.filter(duel__state=Duel.State.WAITING, duel__mode=Duel.Mode.ONLINE)
    for seat in searching:
        results.resign(player=guest, code=seat.duel.code)
    Seat.objects.filter(pk__in=against_self).update(player=None)
    guest.seats.update(player=player)


def clear_unplayed() -> None:
    """Delete invitations and searches that came to nothing."""
    old = Duel.objects.filter(created_at__lt=timezone.now() - CANCELLED_LIFE)
    old.filter(state=Duel.State.CANCELLED).delete()
