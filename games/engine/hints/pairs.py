"""Hints for Pyramid. Every move takes cards away and the passes run out, so none can circle."""

from functools import partial

from ..actions import Move
from ..messages import Message
from ..pyramid import Pyramid
from ..rules import apply
from ..state import DONE, STOCK, WASTE, Position
from .dealing import moves_then_deal
from .hint import Hint


def pair_hints(variant: Pyramid, seen: Position) -> list[Hint]:
    return moves_then_deal(seen, partial(_matches, variant))


def _matches(variant: Pyramid, position: Position) -> list[Hint]:
    # A pair is a legal move in either direction, and one hint.
    moves = [
        move for move in variant.moves(position) if move.target == DONE or move.source < move.target
    ]
    moves.sort(key=partial(_merit, variant, position), reverse=True)
    return [
        Hint(move, Message("king_alone") if move.target == DONE else Message("makes_13"))
        for move in moves
    ]


def _merit(variant: Pyramid, position: Position, move: Move) -> tuple[int, ...]:
    return (
        move.target == DONE,  # A King uses up no partner.
        sum(name not in (STOCK, WASTE) for name in variant.leaving(move)),
        len(variant.free(apply(position, move).position.piles)),
    )
