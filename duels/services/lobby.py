"""The one way in to a new duel, whatever its mode."""

from accounts.models import User

from ..models import Duel
from ..room import Room
from . import computer, invitations, matchmaking


def new_duel(
    *, player: User, mode: str, rated: bool, strength: str, opponent: User | None = None
) -> Room:
    match mode:
        case Duel.Mode.ONLINE:
            return matchmaking.search(player=player)
        case Duel.Mode.COMPUTER:
            return computer.challenge(player=player, strength=strength)
        case _:
            return invitations.invite(player=player, opponent=opponent, rated=rated)


def under_way(player: User | None) -> list[Duel]:
    """The player's duels that have started and not ended."""
    if player is None:
        return []
    return list(Duel.objects.filter(seats__player=player, state=Duel.State.STARTED))
