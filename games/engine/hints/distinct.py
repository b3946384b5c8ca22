"""The legal moves, less those that no hint need tell apart."""

from collections.abc import Iterator

from ..actions import Move
from ..state import Position
from ..tableau import Tableau


def distinct_moves(variant: Tableau, position: Position) -> Iterator[Move]:
    """Of like empty piles only the first is offered, and never to a whole pile of its kind."""
    piles, kinds = position.piles, variant.kinds
    first_empty = {kind: name for name, kind in reversed(kinds.items()) if not piles[name]}
    for move in variant.moves(position):
        kind = kinds[move.target]
        only_relocates = kind is kinds[move.source] and move.count == len(piles[move.source])
        if piles[move.target] or (move.target == first_empty[kind] and not only_relocates):
            yield move
