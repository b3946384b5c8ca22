"""Decks: shuffling one, making a numbered one, and checking that one fits a game."""

import secrets
from collections import Counter

from .cards import ACE, KING, Card, Cards
from .errors import WrongDeck
from .messages import Message
from .variant import Variant

LAST_DEAL_NUMBER = 1_000_000


def shuffled(variant: Variant) -> Cards:
    """A fresh deck, in an order drawn from the operating system's generator."""
    deck = list(variant.cards)
    secrets.SystemRandom().shuffle(deck)
    return tuple(deck)


def numbered(number: int) -> Cards:
    """The pack as Windows shuffles it for FreeCell, with the `rand` of Microsoft's C library.

    >>> " ".join(card.code for card in numbered(1)[:8])
    'JD 2D 9H JC 5D 7H 7C 5H'
    """
    left = [Card(rank, suit) for rank in range(ACE, KING + 1) for suit in "CDHS"]
    deck, state = [], number
    while left:
        state = (214013 * state + 2531011) % 2**31
        index = (state >> 16) % len(left)
        left[index], left[-1] = left[-1], left[index]
        deck.append(left.pop())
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
