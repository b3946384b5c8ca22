"""Hints for TriPeaks. Every play takes a card from the peaks or the stock, so none can circle."""

from functools import partial

from ..actions import Move
from ..messages import Message
from ..peaks import ADJOINING, Peaks
from ..rules import apply
from ..state import Position, face_down
from .dealing import moves_then_deal
from .hint import Hint


def streak_hints(variant: Peaks, seen: Position) -> list[Hint]:
    return moves_then_deal(seen, partial(_by_streak, variant))


def _by_streak(variant: Peaks, position: Position) -> list[Hint]:
    """The move that starts the longest streak in sight, or else turns up most cards, is first."""
    # A card that turns up on the way is unknown, so only those that are free now can be planned.
    free = frozenset(variant.free(position.piles))
    streaks = {
        move: max(_streaks(position, (move.source,), free), key=partial(_merit, variant, position))
        for move in variant.moves(position)
    }
    moves = sorted(streaks, key=lambda move: _merit(variant, position, streaks[move]), reverse=True)
    return [Hint(move, _reason(position, move, len(streaks[move]))) for move in moves]


def _streaks(
    position: Position, streak: tuple[str, ...], free: frozenset[str]
) -> list[tuple[str, ...]]:
    """Every way to take `streak` on until no free card follows."""
    piles = position.piles
    longer = [
        each
        for name in sorted(free.difference(streak))
        if piles[streak[-1]] + piles[name] in ADJOINING
        for each in _streaks(position, (*streak, name), free)
    ]
    return longer or [streak]


def _merit(variant: Peaks, position: Position, streak: tuple[str, ...]) -> tuple[int, int]:
    after = {**position.piles, **dict.fromkeys(streak, ())}
    return len(streak), len(variant.free(after))


def _reason(position: Position, move: Move, length: int) -> Message:
    if length > 1:
        return Message("plays_in_a_row", count=length)
    after = apply(position, move).position
    if after.runs > position.runs:
        return Message("clears_peak")
    turns_up = face_down(after.piles) < face_down(position.piles)
    return Message("turns_up" if turns_up else "follows_waste")
