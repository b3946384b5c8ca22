"""Positions written as text, so that a test shows its case.

A pile reads from the buried card to the exposed one. `9H` is face up, `9h` is face down, `##` is a
face-down card whose face does not matter, and `KS..9S` is the run from one card down to the other.
"""

from games.engine import VARIANTS, Card, Cards, Play, Position, apply, opening
from games.engine.notation import read_cards, write_cards

_ANY_CARD = "kc"


def cards(text: str) -> Cards:
    return tuple(card for word in text.split() for card in _word(word))


def _word(word: str) -> Cards:
    if ".." in word:
        high, low = read_cards(word.replace("..", " "))
        return tuple(Card(rank, high.suit) for rank in range(high.rank, low.rank - 1, -1))
    return read_cards(_ANY_CARD if word == "##" else word if word.isupper() else word.lower())


def board(slug: str, *, rest="", score=None, turnovers=0, **piles: str) -> Position:
    """A position with the given piles. Other columns hold `rest`, and other piles are empty."""
    variant = VARIANTS[slug]
    start = opening(variant, variant.cards)
    assert piles.keys() <= start.piles.keys(), f"{slug} has no such pile"
    blank = {name: rest if name.startswith("t") else "" for name in start.piles}
    return Position(
        variant,
        {name: cards(text) for name, text in (blank | piles).items()},
        start.score if score is None else score,
        turnovers,
    )


def play(position: Position, *plays: Play) -> Position:
    for each in plays:
        position = apply(position, each).position
    return position


def pile(position: Position, name: str) -> str:
    """A pile as text, with `##` for each face-down card."""
    return " ".join(write_cards((card,)) if card.face_up else "##" for card in position.piles[name])


def heights(position: Position) -> list[int]:
    return [len(position.piles[name]) for name in position.variant.columns]
