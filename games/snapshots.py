"""A game as its player may see it."""

from typing import Any

from .engine import visible_piles
from .models import Game


def snapshot(game: Game) -> dict[str, Any]:
    position = game.position
    return {
        "id": str(game.id),
        "variant": game.variant,
        "kind": game.kind,
        "day": game.deal.day and game.deal.day.isoformat(),
        "ranked": game.counts,
        "seq": game.seq,
        "status": game.status,
        "score": game.score,
        "moves": game.moves,
        "runs": position.runs,
        "deals_left": game.rules.deals_left(position),
        "turnovers": position.turnovers,
        "undos": game.undos,
        "hints": game.hints,
        "can_undo": game.is_playing and game.undo_seq > 0 and not game.is_race,
        "seconds": game.seconds,
        "deck_hash": game.deal.deck_hash,
        "winnable": game.deal.is_proven,
        "difficulty": game.deal.difficulty or None,
        "par": None if game.is_playing else game.deal.par,
        "piles": visible_piles(position, covered=not game.has_started),
    }
