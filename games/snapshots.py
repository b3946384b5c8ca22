"""A game as its player may see it."""

from typing import Any

from .engine import visible_piles
from .models import Game


def summary(game: Game) -> dict[str, Any]:
    """What a snapshot and an export both say of a game."""
    return {
        "id": str(game.id),
        "variant": game.variant,
        "kind": game.terms.name,
        "day": game.deal.day and game.deal.day.isoformat(),
        "number": game.deal.number,
        "ranked": game.why_unranked is None,
        "strict": game.terms.strict,
        "status": game.status,
        "score": game.score,
        "moves": game.moves,
        "undos": game.undos,
        "hints": game.hints,
        "seconds": game.seconds,
        "winnable": game.deal.is_proven,
        **_quest(game),
    }


def snapshot(game: Game) -> dict[str, Any]:
    position = game.position
    return summary(game) | {
        "unranked_because": game.why_unranked,
        "ended_because": game.ended_because or None,
        "ending": game.ending or None,
        "coached": game.coached,
        "keeps_streak": game.is_in_streak,
        "seq": game.seq,
        "runs": position.runs,
        "deals_left": game.rules.deals_left(position),
        "turnovers": position.turnovers,
        "streak": position.streak,
        "can_undo": game.is_playing and game.undo_seq > 0 and game.terms.aids,
        "aids": game.terms.aids,
        "deck_hash": game.deal.deck_hash,
        "difficulty": game.deal.difficulty or None,
        "par": None if game.is_playing else game.deal.par,
        "piles": visible_piles(position, covered=not game.has_started),
    }


def _quest(game: Game) -> dict[str, Any]:
    if not (game.quest_day and (goal := game.goal)):
        return {}
    quest = {
        "day": game.quest_day.isoformat(),
        "goal": goal.as_json(),
        "reached": game.status == Game.Status.WON,
        "progress": goal.progress(game.position),
        "spent": game.spent,
    }
    return {"quest": quest}
