"""The one way in to a new duel, whatever its mode, and the duels that a player has open."""

from typing import NamedTuple

from django.db.models import Q

from accounts.models import User

from ..models import Duel, Seat, Terms
from ..room import Room
from . import computer, invitations, matchmaking

MOST_LISTED = 20


class Pending(NamedTuple):
    duel: Duel
    #: None until it is accepted.
    opponent: Seat | None


def new_duel(
    *,
    player: User,
    mode: str,
    rated: bool,
    strength: str,
    terms: Terms,
    opponent: User | None = None,
) -> Room:
    match mode:
        case Duel.Mode.ONLINE:
            return matchmaking.search(player=player)
        case Duel.Mode.COMPUTER:
            return computer.challenge(player=player, strength=strength, terms=terms)
        case _:
            return invitations.invite(player=player, opponent=opponent, rated=rated, terms=terms)


def pending(player: User) -> list[Pending]:
    """The player's open invitations and searches, and calls that were missed in the last day."""
    is_listed = Q(state=Duel.State.WAITING) | Q(reason=Duel.Reason.MISSED)
    duels = Duel.objects.filter(is_listed, seats__player=player).select_related("invited")
    listed = []
    for duel in duels.prefetch_related("seats__player").order_by("-created_at")[:MOST_LISTED]:
        other = next((seat for seat in duel.seats.all() if seat.player_id != player.pk), None)
        listed.append(Pending(duel, other))
    return listed
