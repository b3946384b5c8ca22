"""What builds on what, what lifts together, and what a space takes."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from ..cards import ACE, KING, PACK, Card, Cards
from ..messages import Message


class Suits(Enum):
    """How the suits of neighbouring cards must agree."""

    ANY = auto()
    SAME = auto()
    COLOUR = auto()
    ALTERNATE = auto()

    def agree(self, under: Card, over: Card) -> bool:
        match self:
            case Suits.ANY:
                return True
            case Suits.SAME:
                return under.suit == over.suit
            case Suits.COLOUR:
                return under.is_red == over.is_red
            case Suits.ALTERNATE:
                return under.is_red != over.is_red


@dataclass(frozen=True)
class Link:
    """A card lying on one that is a rank higher."""

    suits: Suits
    #: A King may also lie on an Ace.
    wraps: bool = False

    @cached_property
    def pairs(self) -> frozenset[tuple[Card, Card]]:
        """Every (under, over) that is such a link. A face-down card is in none."""
        return frozenset(
            (under, over)
            for under in PACK
            for over in PACK
            if self._descends(under, over) and self.suits.agree(under, over)
        )

    def tail(self, cards: Cards) -> int:
        """How many cards at the exposed end are linked, counting the last."""
        pairs, start = self.pairs, len(cards) - 1
        while start > 0 and (cards[start - 1], cards[start]) in pairs:
            start -= 1
        return len(cards) - max(start, 0)

    def _descends(self, under: Card, over: Card) -> bool:
        wrapped = self.wraps and (under.rank, over.rank) == (ACE, KING)
        return wrapped or under.rank == over.rank + 1


class Space(Enum):
    """What an empty column takes."""

    ANY = auto()
    KING = auto()
    NOTHING = auto()

    def takes(self, card: Card) -> bool:
        return self is Space.ANY or (self is Space.KING and card.rank == KING)


_LIFT_RULES = {
    Suits.ANY: Message("lift_any_suits"),
    Suits.SAME: Message("lift_one_suit"),
    Suits.COLOUR: Message("lift_one_colour"),
    Suits.ALTERNATE: Message("lift_alternating"),
}
_BUILD_RULES = {
    Suits.ANY: Message("build_any_suits"),
    Suits.SAME: Message("build_one_suit"),
    Suits.COLOUR: Message("build_one_colour"),
    Suits.ALTERNATE: Message("build_alternating"),
}
_SPACE_RULES = {
    Space.KING: Message("space_takes_king"),
    Space.NOTHING: Message("space_takes_nothing"),
}


@dataclass(frozen=True)
class Building:
    """The rules for moving cards between columns."""

    build: Link = field(default_factory=lambda: Link(Suits.ANY))
    #: None lets any face-up card lift, with whatever lies on it.
    lift: Link | None = field(default_factory=lambda: Link(Suits.SAME))
    space: Space = Space.ANY
    #: A run moves only if it could go card by card, by way of the free cells and spaces.
    needs_room: bool = False

    def liftable(self, column: Cards) -> int:
        """The most cards that can be lifted from `column`."""
        if self.lift is not None:
            return self.lift.tail(column)
        hidden = (n for n, card in enumerate(reversed(column)) if not card.face_up)
        return next(hidden, len(column))

    def takes(self, column: Cards, card: Card) -> bool:
        return (column[-1], card) in self.build.pairs if column else self.space.takes(card)

    @property
    def lift_rule(self) -> Message:
        return _LIFT_RULES[self.lift.suits] if self.lift else Message("lift_face_up")

    @property
    def build_rule(self) -> Message:
        return _BUILD_RULES[self.build.suits]

    @property
    def space_rule(self) -> Message | None:
        """None where a space takes anything."""
        return _SPACE_RULES.get(self.space)
