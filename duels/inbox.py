"""The challenges that are waiting for a player, which every page of theirs shows."""

from functools import partial
from typing import Any

from django.db import transaction

from accounts.models import User
from config import realtime

from .models import Duel, Seat

MOST_SHOWN = 3


def group_of(player_id: int) -> str:
    return f"inbox.{player_id}"


def changed(duel: Duel) -> None:
    if duel.invited_id:
        tell = partial(realtime.send, group_of(duel.invited_id), {"type": "inbox.changed"})
        transaction.on_commit(tell)


def view(player: User) -> dict[str, Any]:
    hosts = Seat.objects.filter(duel__invited=player, duel__state=Duel.State.WAITING)
    newest = hosts.select_related("duel", "player").order_by("-duel__created_at")[:MOST_SHOWN]
    return {
        "challenges": [
            {"code": host.duel.code, "from": host.name, "rated": host.duel.rated} for host in newest
        ]
    }
