"""Changes to duels that no player makes."""

from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.services import timed

from .. import inbox
from ..models import Duel, Seat
from . import blocks, results, rooms, starting

CANCELLED_LIFE = timedelta(days=1)


def inherit_seats(*, guest: User, player: User) -> list[str]:
    """Nobody can face themselves or someone blocked, search twice, or be in two contests."""
    rooms.lock_lobby()
    notices = []
    for duel in Duel.objects.waiting().filter(seats__player=guest):
        others = [seat.player for seat in duel.seats.all() if seat.player and seat.player != guest]
        if duel.is_search or any(
            other == player or blocks.between(player, other) for other in others
        ):
            starting.cancel_if_waiting(duel.code, Duel.Reason.WITHDRAWN)
    # The guest's games are the account's already.
    contests = timed.under_way().filter(player=player)
    if (seat := guest.seats.filter(game__in=contests).first()) and contests.count() > 1:
        results.displace(guest=guest, code=seat.duel.code)
        notices.append(displaced())
    elif contests.exists():
        starting.stop_waiting([player.pk])
    is_guests = Q(seats__player=guest) | Q(invited=guest)
    recordings = list(Duel.objects.recordings().filter(is_guests).values_list("pk", flat=True))
    against_self = guest.seats.filter(duel__seats__player=player)
    Seat.objects.filter(pk__in=against_self).update(player=None)
    guest.seats.update(player=player)
    # A recorded rematch may be waiting for either of them, and from the other.
    guest.challenges.update(invited=player)
    for duel in player.challenges.filter(seats__player=player, seats__number=0, recorded=True):
        room = rooms.find(duel.code, lock=True)
        if room.duel.state == Duel.State.WAITING or room.duel.is_first_half:
            starting.cancel(room, Duel.Reason.WITHDRAWN)
    for duel in Duel.objects.recordings().filter(pk__in=recordings):
        inbox.changed(rooms.find(duel.code, lock=True))
    return notices


def displaced() -> str:
    return _(
        "Your account is already in a duel or a race, "
        "so the game that you were playing as a guest has ended."
    )


def withdraw_player(player: User) -> None:
    """For an account that is being deleted: call off what is waiting, and forfeit what is not."""
    inbox.forget(player)
    live = Duel.objects.filter(state__in=[Duel.State.WAITING, Duel.State.STARTED])
    for duel in live.filter(Q(pk__in=player.seats.values("duel")) | Q(invited=player)):
        starting.cancel_if_waiting(duel.code, Duel.Reason.WITHDRAWN)
        transaction.on_commit(partial(results.settle, duel.code), robust=True)


def withdraw_invitations(banned: User) -> None:
    inbox.forget(banned)
    for duel in Duel.objects.waiting().filter(seats__player=banned):
        starting.cancel_if_waiting(duel.code, Duel.Reason.WITHDRAWN)


@transaction.atomic
def reword_notices(renamed: User) -> None:
    """Take a player's old name out of other players' inboxes."""
    inbox.forget(renamed)
    for duel in Duel.objects.waiting().filter(seats__player=renamed).order_by("pk"):
        inbox.changed(rooms.find(duel.code, lock=True))


def clear_unplayed() -> None:
    """Delete invitations and searches that came to nothing. A lapsed recording keeps its page."""
    old = Duel.objects.filter(created_at__lt=timezone.now() - CANCELLED_LIFE)
    old.filter(state=Duel.State.CANCELLED, seats__game=None).delete()
