"""A finished game, position by position, as its player saw it."""

from typing import Any

from . import engine
from .engine import notation
from .models import Game


def replay(game: Game) -> dict[str, Any]:
    log = list(game.log.order_by("seq").values_list("action", "milliseconds"))
    actions = [notation.read_action(text) for text, _ in log]
    positions = engine.replay(game.rules, game.deal.cards, actions)

    frames: list[dict[str, Any]] = []
    shown: dict[str, Any] = {}
    times = [0, *(milliseconds for _, milliseconds in log)]
    for action, position, milliseconds in zip([None, *actions], positions, times, strict=True):
        piles = engine.visible_piles(position, covered=not game.has_started)
        frames.append(
            {
                **({"action": engine.action_to_json(action)} if action else {}),
                "seconds": milliseconds / 1000,
                "score": position.score,
                "runs": position.runs,
                "turnovers": position.turnovers,
                "piles": {name: pile for name, pile in piles.items() if pile != shown.get(name)},
            }
        )
        shown = piles
    return {"frames": frames, **proof(game)}


def proof(game: Game) -> dict[str, Any]:
    """The deck's hash; and the deck and its salt, once they can be shown."""
    deal = game.deal
    return {
        "deck_hash": deal.deck_hash,
        "deck": deal.deck.split() if game.is_public else None,
        "salt": deal.salt if game.is_public else None,
    }
