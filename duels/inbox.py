"""What every page shows a player: their challenges, and calls to duels that they have agreed to."""

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from core import realtime

from .models import INVITATION_LIFE, Duel, Seat
from .room import Room

MOST_SHOWN = 3


def group_of(player_id: int) -> str:
    return f"inbox.{player_id}"


def changed(room: Room) -> None:
    seated = (seat.player_id for seat in room.seats if not room.is_computer(seat))
    for player_id in {room.duel.invited_id, *seated}:
        if player_id:
            tell = partial(realtime.send, group_of(player_id), {"type": "inbox.changed"})
            transaction.on_commit(tell)


def may_be_called(guest_id: int) -> bool:
    """Whether a guest's pages need the socket. Nobody can challenge a guest out of the blue."""
    is_live = Q(duel__state__in=[Duel.State.WAITING, Duel.State.STARTED])
    wants_rematch = Q(wants_rematch=True, duel__finished_at__gt=timezone.now() - INVITATION_LIFE)
    return Seat.objects.filter(is_live | wants_rematch, player=guest_id).exists()


def challengers(player: User) -> list[Seat]:
    """The hosts of the challenges that this player has not answered, newest first."""
    unanswered = player.challenges.filter(state=Duel.State.WAITING, called_at=None)
    hosts = Seat.objects.filter(duel__in=unanswered).select_related("duel", "player")
    return list(hosts.order_by("-duel__created_at")[:MOST_SHOWN])


def view(player: User) -> dict[str, Any]:
    own = Duel.objects.filter(seats__player=player)
    called = Duel.objects.waiting().filter(seats__player=player, seats__number=F("called_seat"))
    callers = Seat.objects.filter(duel__in=called).exclude(player=player)
    return {
        "challenges": [
            _entry(host) | {"profile": _profile_of(host.player)} for host in challengers(player)
        ],
        "calls": [
            _entry(caller)
            for caller in callers.select_related("duel", "player").order_by("pk")[:MOST_SHOWN]
        ],
        "under_way": own.under_way().values_list("code", flat=True).first(),
    }


def _entry(sender: Seat) -> dict[str, Any]:
    return {"code": sender.duel.code, "from": sender.name, "rated": sender.duel.rated}


def _profile_of(player: User | None) -> str | None:
    if player is None or player.profile_hidden or not player.is_active:
        return None
    return reverse("profile", args=[player.username])
