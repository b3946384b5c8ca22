"""Hints for games won on foundations.

A *gain* turns a card up, plays from the waste, or plays to a foundation. Any other move is hinted
only when there is no gain and it opens one, and the deal only while the stock hides a card or will
bring a useful move round. The first two gains can never be reversed. The third can, but a card
is taken back only to be built on, which then outranks sending it home again. So following hints
cannot go in a circle.
"""

from collections.abc import Iterator
from enum import IntEnum, auto
from functools import partial

from ..actions import Move
from ..messages import Message
from ..policies.goal import Foundations
from ..policies.sides import FOUNDATIONS
from ..rules import apply
from ..state import WASTE, Piles, Position
from ..tableau import Tableau
from .dealing import moves_then_deal
from .distinct import distinct_moves
from .hint import Hint


class Gain(IntEnum):
    """From the least urgent to the most."""

    HOME = auto()
    FROM_WASTE = auto()
    FLIP = auto()
    SAFELY_HOME = auto()


#: The codes of the reasons for a gain, and for a move that opens the way to one.
_REASONS = {
    Gain.HOME: ("builds_foundation", "builds_foundation_later"),
    Gain.FROM_WASTE: ("from_waste", "from_waste_later"),
    Gain.FLIP: ("turns_up", "turns_up_later"),
    Gain.SAFELY_HOME: ("spare_to_foundation", "spare_to_foundation_later"),
}


def foundation_hints(variant: Tableau, seen: Position) -> list[Hint]:
    return moves_then_deal(seen, partial(_useful_moves, variant))


def _useful_moves(variant: Tableau, position: Position) -> list[Hint]:
    gains = _gains(variant, position)
    hints = [Hint(move, Message(_REASONS[gain][0])) for move, gain in gains.items()]
    return hints or list(_openers(variant, position))


def _gains(variant: Tableau, position: Position) -> dict[Move, Gain]:
    piles = position.piles
    merits = {
        move: (gain, sum(not card.face_up for card in piles[move.source]))
        for move in distinct_moves(variant, position)
        if (gain := _gain(piles, move))
    }
    moves = sorted(merits, key=merits.__getitem__, reverse=True)
    return {move: merits[move][0] for move in moves}


def _openers(variant: Tableau, position: Position) -> Iterator[Hint]:
    for move in distinct_moves(variant, position):
        opened = _gains(variant, apply(position, move).position)
        # Moving the same card on again, as from one foundation to another, gains nothing.
        if gains := [gain for then, gain in opened.items() if then.source != move.target]:
            yield Hint(move, Message(_REASONS[gains[0]][1], count=2))


def _gain(piles: Piles, move: Move) -> Gain | None:
    source = piles[move.source]
    goes_home = move.target in FOUNDATIONS.names
    if goes_home and Foundations.is_spare(piles, source[-1]):
        return Gain.SAFELY_HOME
    if move.count < len(source) and not source[-move.count - 1].face_up:
        return Gain.FLIP
    if move.source == WASTE:
        return Gain.FROM_WASTE
    return Gain.HOME if goes_home else None
