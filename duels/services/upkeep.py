"""Changes to duels that no player makes."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User

from .. import inbox
from ..models import Duel, Seat
from . import blocks, results, rooms, starting

CANCELLED_LIFE = timedelta(days=1)


def inherit_seats(*, guest: User, player: User) -> list[str]:
    """Nobody can face themselves or someone blocked, be in the queue twice, or play two duels."""
    rooms.lock_lobby()
    notices = []
    guests, own = (Duel.objects.filter(seats__player=each) for each in (guest, player))
    for duel in guests.waiting():
        others = [seat.player for seat in duel.seats.all() if seat.player and seat.player != guest]
        is_search = duel.mode == Duel.Mode.ONLINE and not duel.is_calling
        if is_search or any(other == player or blocks.between(player, other) for other in others):
            starting.cancel_if_waiting(duel.code, Duel.Reason.WITHDRAWN)
    for duel in guests.under_way():
        if own.under_way().exists():
            results.displace(guest=guest, code=duel.code)
            notices.append(
                _(
                    "Your account is already in a duel, "
                    "so the one that you were in as a guest has ended."
                )
            )
        else:
            starting.stop_waiting([player.pk])
    against_self = guest.seats.filter(duel__seats__player=player)
    Seat.objects.filter(pk__in=against_self).update(player=None)
    guest.seats.update(player=player)
    return notices


def withdraw_player(player: User) -> None:
    """For an account that is being deleted: call off what is waiting, and forfeit what is not."""
    inbox.forget_missed(player)
    live = Duel.objects.filter(state__in=[Duel.State.WAITING, Duel.State.STARTED])
    for duel in live.filter(Q(pk__in=player.seats.values("duel")) | Q(invited=player)):
        starting.cancel_if_waiting(duel.code, Duel.Reason.WITHDRAWN)
        transaction.on_commit(partial(results.settle, duel.code), robust=True)


def withdraw_invitations(banned: User) -> None:
    inbox.forget_missed(banned)
    for duel in Duel.objects.waiting().filter(seats__player=banned):
        starting.cancel_if_waiting(duel.code, Duel.Reason.WITHDRAWN)


@transaction.atomic
def reword_notices(renamed: User) -> None:
    """Take a player's old name out of other players' inboxes."""
    inbox.forget_missed(renamed)
    for duel in Duel.objects.waiting().filter(seats__player=renamed).order_by("pk"):
        inbox.changed(rooms.find(duel.code, lock=True))


def clear_unplayed() -> None:
    """Delete invitations and searches that came to nothing."""
    old = Duel.objects.filter(created_at__lt=timezone.now() - CANCELLED_LIFE)
    old.filter(state=Duel.State.CANCELLED).delete()
