"""An attempt as the API and the board see it."""

from typing import Any

from games import days, engine
from games.engine import Position
from games.engine.state import STOCK

from . import blind, traps
from .models import Attempt, read_moves
from .ratings import rating_of


def snapshot(attempt: Attempt) -> dict[str, Any]:
    puzzle, position, rating = attempt.puzzle, attempt.position(), rating_of(attempt.player)
    return {
        "id": str(attempt.pk),
        "number": puzzle.pk,
        "variant": puzzle.variant,
        "goal": puzzle.goal,
        "length": puzzle.length,
        "is_daily": puzzle.day == days.today(),
        "seq": len(attempt.actions),
        "status": "ended" if attempt.result else "playing",
        "score": position.score,
        "moves": len(attempt.moves.split()),
        "runs": position.runs,
        "piles": _piles(position),
        "rating": round(rating.rating),
        "is_provisional": rating.is_provisional,
    } | ({"outcome": _outcome(attempt)} if attempt.result else {})


def _outcome(attempt: Attempt) -> dict[str, Any]:
    puzzle = attempt.puzzle
    answer, (obvious,) = read_moves(puzzle.answer), read_moves(puzzle.obvious)
    return {
        "result": attempt.result,
        "rating_change": round(attempt.rating_after) - round(attempt.rating_before),
        "puzzle_rating": round(attempt.puzzle_rating),
        "start": _piles(puzzle.start),
        "answer": list(map(engine.action_to_json, answer)),
        "was_obvious": attempt.moves == puzzle.obvious,
        "trap": traps.describe(puzzle.start, obvious, answer),
    }


def _piles(position: Position) -> dict[str, list[str | None]]:
    """The stock plays no part, so it is shown empty."""
    return blind.shown_piles(position) | {STOCK: []}
