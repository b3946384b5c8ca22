"""What a browser needs in order to deal a variant by itself. None of it is about any real game."""

from typing import Any

from . import catalogue, engine
from .engine.cards import Card
from .models import Deal, Game
from .snapshots import snapshot


def for_dealing(variant: engine.Variant) -> dict[str, Any]:
    """The variant's tables, with its `pack`, and the `opening` that the unshuffled pack gives.

    `places` has the same piles, holding each card's index in the deck.
    """
    game = Game(deal=Deal(), variant=variant.slug, kind=Game.Kind.PRACTICE)
    game.position = engine.opening(variant, variant.cards)
    numbered = tuple(Card(index, "") for index in range(len(variant.cards)))
    return catalogue.with_tables(variant) | {
        "pack": [card.code for card in variant.cards],
        "opening": snapshot(game) | {"id": "", "deck_hash": ""},
        "places": {
            name: [card.rank for card in pile] for name, pile in variant.lay_out(numbered).items()
        },
    }
