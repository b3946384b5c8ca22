"""Games whose fate is known, for the coach's tests."""

from games import engine
from games.engine import VARIANTS, Cards, Play

from .decks import seeded


def thrown_away() -> tuple[Cards, list[Play]]:
    """A winnable deal of Pyramid, and plays that lose it by dealing the stock away."""
    variant = VARIANTS["pyramid"]
    # Every position on the way takes the solver only a moment, so a busy machine changes nothing.
    deck = seeded(variant.slug, 7)
    position, plays = engine.opening(variant, deck), []
    while engine.Deal() in engine.legal_plays(position):
        plays.append(engine.Deal())
        position = engine.apply(position, engine.Deal()).position
    return deck, plays
