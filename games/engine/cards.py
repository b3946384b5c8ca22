"""Playing cards, and the two-letter codes that name them."""

from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "SHDC"
RED_SUITS = frozenset("HD")
ACE, KING = 1, 13

SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANK_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"} | {n: str(n) for n in range(2, 11)}


class Card(NamedTuple):
    """A card as it lies on the table. Twins from different packs are equal."""

    rank: int
    suit: str
    face_up: bool = True

    @property
    def code(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    @property
    def is_red(self) -> bool:
        return self.suit in RED_SUITS

    def turned(self) -> "Card":
        return Card(self.rank, self.suit, not self.face_up)


Cards = tuple[Card, ...]

PACK: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))
CARDS: dict[str, Card] = {card.code: card for card in PACK}

#: Stands in for a card that the player has not seen. Turned up, it still fits with nothing.
UNSEEN = Card(0, "", face_up=False)


def packs(copies: int, suits: str = SUITS) -> Cards:
    """`copies` of every card of the given suits."""
    return tuple(card for card in PACK if card.suit in suits) * copies
