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
from typing import TYPE_CHECKING

from ..actions import Move
from ..cards import ACE, Card
from ..policies.sides import FOUNDATIONS
from ..rules import apply
from ..state import WASTE, Piles, Position
from .dealing import moves_then_deal
from .distinct import distinct_moves
from .hint import FROM_WASTE, TURNS_UP, Hint

if TYPE_CHECKING:
    from ..tableau import Tableau


class Gain(IntEnum):
    """From the least urgent to the most."""

    HOME = auto()
    FROM_WASTE = auto()
    FLIP = auto()
    SAFELY_HOME = auto()


_REASONS = {
    Gain.HOME: "Builds up a foundation",
    Gain.FROM_WASTE: FROM_WASTE,
    Gain.FLIP: TURNS_UP,
    Gain.SAFELY_HOME: "Sends a spare card to a foundation",
}


def foundation_hints(variant: "Tableau", seen: Position) -> list[Hint]:
    return moves_then_deal(seen, partial(_useful_moves, variant))


def _useful_moves(variant: "Tableau", position: Position) -> list[Hint]:
    gains = [Hint(*gain) for gain in _gains(variant, position).items()]
    return gains or list(_openers(variant, position))


def _gains(variant: "Tableau", position: Position) -> dict[Move, str]:
    piles = position.piles
    merits = {
        move: (gain, sum(not card.face_up for card in piles[move.source]))
        for move in distinct_moves(variant, position)
        if (gain := _gain(piles, move))
    }
    moves = sorted(merits, key=merits.__getitem__, reverse=True)
    return {move: _REASONS[merits[move][0]] for move in moves}


def _openers(variant: "Tableau", position: Position) -> Iterator[Hint]:
    for move in distinct_moves(variant, position):
        opened = _gains(variant, apply(position, move).position)
        # Moving the same card on again, as from one foundation to another, gains nothing.
        if reasons := [reason for gain, reason in opened.items() if gain.source != move.target]:
            yield Hint(move, f"{reasons[0]} in 2 moves")


def _gain(piles: Piles, move: Move) -> Gain | None:
    source = piles[move.source]
    goes_home = move.target in FOUNDATIONS.names
    if goes_home and _is_spare(piles, source[-1]):
        return Gain.SAFELY_HOME
    if move.count < len(source) and not source[-move.count - 1].face_up:
        return Gain.FLIP
    if move.source == WASTE:
        return Gain.FROM_WASTE
    return Gain.HOME if goes_home else None


def _is_spare(piles: Piles, card: Card) -> bool:
    """Whether nothing will need to be built on `card`. An Ace never needs a 2 to lie on."""
    home = sum(
        other.rank == card.rank - 1 and other.is_red != card.is_red
        for name in FOUNDATIONS.names
        for other in piles[name]
    )
    return card.rank <= ACE + 1 or home == len(FOUNDATIONS.names) // 2
