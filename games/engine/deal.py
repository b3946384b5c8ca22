"""Decks: shuffling one, reading one that a person wrote, and checking that it fits a game."""

import re
import secrets
import unicodedata
from collections import Counter
from collections.abc import Iterable

from .cards import CARDS, Card, Cards
from .errors import WrongDeck
from .variant import Variant

_SUIT_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC")
_WORD = re.compile(r"[^\W_]+")
_CARD = re.compile(r"(10|[A2-9TJQK])[\W_]*([SHDC])")
_MOST_NAMED = 12


def shuffled(variant: Variant) -> Cards:
    """A fresh deck, in an order drawn from the operating system's generator."""
    deck = list(variant.cards)
    secrets.SystemRandom().shuffle(deck)
    return tuple(deck)


def read_deck(variant: Variant, text: str) -> Cards:
    """The deck written in `text`: any separator or none, any case, 10 or T, letters or symbols."""
    text = unicodedata.normalize("NFKC", text).translate(_SUIT_SYMBOLS).upper()
    if strays := _WORD.findall(_CARD.sub(" ", text)):
        raise WrongDeck(
            f"Part of the deck is not a card: {_some(f'“{word[:12]}”' for word in strays)}. "
            "Write each card as its rank and then its suit, like 10S, TH or Q♦."
        )
    deck = tuple(CARDS[rank.replace("10", "T") + suit] for rank, suit in _CARD.findall(text))
    _check_cards(variant, deck)
    return deck


def _check_cards(variant: Variant, deck: Cards) -> None:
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


def _some(words: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(words))
    return ", ".join(distinct[:_MOST_NAMED]) + (" and more" if distinct[_MOST_NAMED:] else "")
