"""The one way in to a new duel, whatever its mode, and the duels that a player has open."""

from typing import NamedTuple

from django.db.models import Q

from accounts.models import User

from ..models import Duel, Seat, Terms
from ..room import Room
from . import computer, invitations, matchmaking
from . import recorded as recordings

MOST_LISTED = 20


class Pending(NamedTuple):
    duel: Duel
    #: None until it is accepted.
    opponent: Seat | None


class Turn(NamedTuple):
    duel: Duel
    #: Empty while it is open to anybody.
    opponent: str
    is_yours: bool


def new_duel(
    *,
    player: User,
    mode: str,
    rated: bool,
    recorded: bool,
    strength: str,
    terms: Terms,
    opponent: User | None = None,
) -> Room:
    match mode:
        case Duel.Mode.ONLINE if recorded:
            return recordings.play_online(player=player)
        case Duel.Mode.ONLINE:
            return matchmaking.search(player=player)
        case Duel.Mode.COMPUTER:
            return computer.challenge(player=player, strength=strength, terms=terms)
        case _:
            return invitations.invite(
                player=player, opponent=opponent, rated=rated, terms=terms, is_recorded=recorded
            )


def pending(player: User) -> list[Pending]:
    """The player's open invitations and searches, and calls that were missed in the last day."""
    is_listed = Q(state=Duel.State.WAITING) | Q(reason=Duel.Reason.MISSED)
    duels = Duel.objects.filter(is_listed, seats__player=player, recorded=False).select_related(
        "invited"
    )
    listed = []
    for duel in duels.prefetch_related("seats__player").order_by("-created_at")[:MOST_LISTED]:
        other = next((seat for seat in duel.seats.all() if seat.player_id != player.pk), None)
        listed.append(Pending(duel, other))
    return listed


def turns(player: User) -> list[Turn]:
    """The player's recorded duels: those that wait for them, and then for somebody else."""
    theirs = Duel.objects.turns_of(player).prefetch_related("seats__player").order_by("offered_at")
    listed = [Turn(duel, duel.seats.all()[0].name, is_yours=True) for duel in theirs[:MOST_LISTED]]
    is_open = Q(state=Duel.State.STARTED, offered_at__isnull=False)
    own = Duel.objects.filter(is_open) | Duel.objects.recordings()
    own = own.filter(seats__player=player, seats__number=0).select_related("invited")
    for duel in own.prefetch_related("seats__player").order_by("offered_at"):
        opponent = next((seat.player for seat in duel.seats.all() if seat.number), duel.invited)
        listed.append(Turn(duel, opponent.display_name if opponent else "", is_yours=False))
    return listed
