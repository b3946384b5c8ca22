"""Decks: shuffling one, and checking that one fits a game."""

import secrets
from collections import Counter

from .cards import Card, Cards
from .errors import WrongDeck
from .variant import Variant


def shuffled(variant: Variant) -> Cards:
    """A fresh deck, in an order drawn from the operating system's generator."""
    deck = list(variant.cards)
    secrets.SystemRandom().shuffle(deck)
    return tuple(deck)


def check_cards(variant: Variant, deck: Cards) -> None:
    wanted, given = Counter(variant.cards), Counter(deck)
    faults = [
        f"{label}: {_tally(cards)}."
        for label, cards in (("Missing", wanted - given), ("Extra", given - wanted))
        if cards
    ]
    if faults:
        size = f"{variant.name} takes {len(variant.cards)} cards, and this deck has {len(deck)}."
        raise WrongDeck(" ".join([size, *faults]))


def _tally(cards: Counter[Card]) -> str:
    return ", ".join(card.code + (f" ×{n}" if n > 1 else "") for card, n in cards.items())
