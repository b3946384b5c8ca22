"""Why a puzzle's obvious move fails: the first way in which it gets in the answer's way."""

from enum import StrEnum
from typing import Any

from games import engine
from games.engine import Card, Move, Position


class Trap(StrEnum):
    #: The answer puts `card` where the move goes: on a card, or in a space.
    TAKES_PLACE = "takes_place"
    #: The answer moves `card`, which the move buries.
    BURIES = "buries"
    #: The answer makes the same move, but only after others.
    TOO_SOON = "too_soon"
    #: The answer has another use for the cards that are moved.
    NEEDED = "needed"
    #: The answer touches neither column.
    OTHER = "other"


def describe(start: Position, obvious: Move, answer: list[Move]) -> dict[str, Any]:
    reason, card = _first_clash(start, obvious, answer)
    named = {"card": card.code} if card else {}
    return {"move": engine.action_to_json(obvious), "reason": reason, **named}


def _first_clash(table: Position, obvious: Move, answer: list[Move]) -> tuple[Trap, Card | None]:
    for move in answer:
        card = table.piles[move.source][-move.count]
        if move == obvious:
            return Trap.TOO_SOON, None
        if obvious.source in (move.source, move.target):
            return Trap.NEEDED, None
        if move.target == obvious.target:
            return Trap.TAKES_PLACE, card
        if move.source == obvious.target:
            return Trap.BURIES, card
        table = engine.apply(table, move).position
    return Trap.OTHER, None
