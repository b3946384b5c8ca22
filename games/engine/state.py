"""Positions, and the reversible steps that lead from one to the next."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from .cards import Cards

if TYPE_CHECKING:
    from .variant import Variant

STOCK, WASTE, WEB, DONE = "stock", "waste", "web", "done"

#: Piles by name, each from its buried card to its exposed one.
Piles = Mapping[str, Cards]


def face_down(piles: Piles) -> int:
    """How many cards lie face down outside the stock."""
    return sum(not card.face_up for name, pile in piles.items() if name != STOCK for card in pile)


@dataclass(frozen=True, slots=True)
class Position:
    variant: "Variant"
    piles: Piles
    score: int
    #: How many times the waste has been turned back into the stock.
    turnovers: int = 0
    #: How many cards have been played since the last deal, in a game that scores for that.
    streak: int = 0

    @property
    def runs(self) -> int:
        return self.variant.runs(self.piles)

    @property
    def progress(self) -> int:
        return self.variant.progress(self.piles)

    @property
    def turned_up(self) -> int:
        """How many of the cards that were dealt face down have been turned. Not the stock's."""
        return self.variant.dealt_face_down - face_down(self.piles)

    @property
    def is_won(self) -> bool:
        return self.runs == self.variant.runs_to_win


class Shift(NamedTuple):
    """The last `size` cards of one pile go to the end of another, keeping their order."""

    source: str
    target: str
    size: int


class Flip(NamedTuple):
    """The last card of a pile turns over."""

    pile: str


class Turnover(NamedTuple):
    """The waste is turned over to make the stock again."""


Step = Shift | Flip | Turnover


class Change(NamedTuple):
    """What one play did: all that is needed to take it back."""

    steps: tuple[Step, ...]
    earned: int
    score_before: int
    streak_before: int = 0


class Outcome(NamedTuple):
    position: Position
    change: Change


class Draft:
    """A position being worked on. It records each step, so no rule needs its own undo."""

    def __init__(self, position: Position) -> None:
        self.piles = dict(position.piles)
        self.turnovers = position.turnovers
        self.streak = position.streak
        self.steps: list[Step] = []
        self.earned = 0

    def shift(self, source: str, target: str, count: int = 1) -> None:
        cards = self.piles[source]
        self.piles[source] = cards[:-count]
        self.piles[target] += cards[-count:]
        self.steps.append(Shift(source, target, count))

    def flip(self, pile: str) -> None:
        cards = self.piles[pile]
        self.piles[pile] = (*cards[:-1], cards[-1].turned())
        self.steps.append(Flip(pile))

    def turn_up(self, pile: str) -> bool:
        """Turn the last card of `pile` if it is face down, and say whether it was."""
        cards = self.piles[pile]
        if not cards or cards[-1].face_up:
            return False
        self.flip(pile)
        return True

    def deal_to(self, pile: str, source: str = STOCK) -> None:
        """Put the next card of `source` face up on `pile`."""
        self.shift(source, pile)
        self.turn_up(pile)

    def turn_waste_over(self) -> None:
        self._invert(WASTE, STOCK)
        self.turnovers += 1
        self.steps.append(Turnover())

    def take_back(self, step: Step) -> None:
        match step:
            case Shift(source, target, size):
                self.shift(target, source, size)
            case Flip(pile):
                self.flip(pile)
            case Turnover():
                self._invert(STOCK, WASTE)
                self.turnovers -= 1

    def _invert(self, source: str, target: str) -> None:
        self.piles[target] = tuple(card.turned() for card in reversed(self.piles[source]))
        self.piles[source] = ()
