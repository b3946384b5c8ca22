"""Decks: shuffling one, and checking that one fits a game."""

import secrets
from collections import Counter

from .cards import Card, Cards
from .errors import WrongDeck
from .messages import Message
from .variant import Variant


def shuffled(variant: Variant) -> Cards:
    """A fresh deck, in an order drawn from the operating system's generator."""
    deck = list(variant.cards)
    secrets.SystemRandom().shuffle(deck)
    return tuple(deck)


def check_cards(variant: Variant, deck: Cards) -> None:
    wanted, given = Counter(variant.cards), Counter(deck)
    missing, extra = _tally(wanted - given), _tally(given - wanted)
    sizes = {"game": variant.name, "count": len(variant.cards), "given": len(deck)}
    if missing and extra:
        raise WrongDeck(Message("cards_missing_and_extra", **sizes, missing=missing, extra=extra))
    if missing:
        raise WrongDeck(Message("cards_missing", **sizes, missing=missing))
    if extra:
        raise WrongDeck(Message("cards_extra", **sizes, extra=extra))


def _tally(cards: Counter[Card]) -> str:
    return ", ".join(card.code + (f" ×{n}" if n > 1 else "") for card, n in cards.items())
