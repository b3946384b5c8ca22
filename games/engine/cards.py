"""Playing cards, and the two-letter codes that name them."""

from typing import NamedTuple

from .messages import gettext_noop as _

RANKS = "A23456789TJQK"
SUITS = "SHDC"
RED_SUITS = frozenset("HD")
ACE, KING = 1, 13

SUIT_NAMES = {"S": _("spades"), "H": _("hearts"), "D": _("diamonds"), "C": _("clubs")}
RANK_NAMES = {1: _("Ace"), 11: _("Jack"), 12: _("Queen"), 13: _("King")} | {
    rank: str(rank) for rank in range(2, 11)
}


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
