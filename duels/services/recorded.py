"""Making a recorded duel, and choosing one for a player who finds nobody online."""

from typing import Any

from django.db import transaction
from django.db.models.functions import Abs, Coalesce
from django.utils.translation import ngettext

from accounts.models import User
from core import glicko

from ..models import Duel, DuelQuerySet
from ..room import Room
from . import ratings, rooms, starting

MOST_WAITING = 5


def record(*, player: User, rated: bool, **fields: Any) -> Room:
    """Start the player's half at once. The caller holds the lobby."""
    starting.refuse_if_busy(player)
    if Duel.objects.recordings().filter(seats__player=player).count() >= MOST_WAITING:
        detail = ngettext(
            "You have %(most)s recorded duel waiting. Make another once it is played or lapses.",
            "You have %(most)s recorded duels waiting. Make another once one is played or lapses.",
            MOST_WAITING,
        )
        raise rooms.refusal("too_many", detail % {"most": MOST_WAITING})
    rated = rated and not player.is_guest
    room = starting.open_room(host=player, recorded=True, rated=rated, **fields)
    starting.start(room)
    return room


def open_to(player: User | None) -> DuelQuerySet:
    """The recordings that were made for whoever comes next, and that this player may meet."""
    offered = Duel.objects.recordings().filter(
        mode=Duel.Mode.ONLINE,
        invited=None,
        seats__player__is_active=True,
        seats__player__is_bot=bool(player and player.is_bot),
        seats__game__isnull=False,
    )
    return offered.exclude(seats__player=player).without_blocks(player) if player else offered


@transaction.atomic
def play_online(*, player: User) -> Room:
    """Take up the recording whose maker's rating is nearest, or else make one."""
    rooms.lock_lobby()
    starting.refuse_if_busy(player)
    gap = Abs(
        Coalesce("seats__rating", float(glicko.NEWCOMER.rating)) - ratings.skill_of(player).rating
    )
    for code in open_to(player).order_by(gap, "offered_at").values_list("code", flat=True):
        room = rooms.find(code, lock=True)
        if room.duel.state == Duel.State.WAITING and not room.duel.has_expired:
            return starting.accept(room, player, rated=True)
    return record(player=player, mode=Duel.Mode.ONLINE, rated=True)
