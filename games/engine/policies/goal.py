"""What the player is trying to build, what becomes of it, and what it earns."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from ..cards import ACE, KING, PACK, UNSEEN, Card, Cards
from ..state import DONE, Draft, Piles
from .building import Link, Suits
from .sides import FOUNDATIONS, Side

SUIT_LENGTH = KING - ACE + 1


@dataclass(frozen=True, kw_only=True)
class Goal(ABC):
    #: How the cards of a finished run lie on one another.
    link: Link = field(default_factory=lambda: Link(Suits.SAME))
    length: int = SUIT_LENGTH
    points: int = 100

    @property
    def sides(self) -> tuple[Side, ...]:
        """The piles that this goal puts on the table."""
        return ()

    def needed(self, cards: Cards) -> int:
        return len(cards) // self.length

    @abstractmethod
    def count(self, piles: Piles, columns: tuple[str, ...]) -> int:
        """How many runs are finished."""

    def progress(self, piles: Piles, columns: tuple[str, ...]) -> int:
        """How many cards are home."""
        return len(piles[DONE])

    def collect(self, table: Draft, column: str) -> bool:
        """Take a finished run off `column`, if one is due to leave, and say whether it did."""
        return False

    @property
    def shapes(self) -> tuple[tuple[int, int], ...]:
        """The last rank and the length of each kind of run that a column can finish."""
        return ((ACE, self.length),)

    def may_hide_a_run(self, column: Cards) -> bool:
        """Whether some faces for the blanks at the end of `column` would finish a run."""
        blanks = column.count(UNSEEN.turned())
        if not blanks:
            return False
        known = column[:-blanks]
        linked = self.link.tail(known) if known and known[-1].face_up else 0
        return any(
            blanks >= length
            or (blanks + linked >= length and (known[-1].rank - blanks - last) % KING == 0)
            for last, length in self.shapes
        )

    def earned(self, before: Piles, after: Piles, columns: tuple[str, ...]) -> int:
        return self.points * (self.count(after, columns) - self.count(before, columns))


@dataclass(frozen=True, kw_only=True)
class Runs(Goal):
    """A linked run from King to Ace at the end of a column leaves play."""

    def count(self, piles: Piles, columns: tuple[str, ...]) -> int:
        return len(piles[DONE]) // self.length

    def collect(self, table: Draft, column: str) -> bool:
        cards = table.piles[column]
        if not cards or cards[-1].rank != ACE or self.link.tail(cards) < self.length:
            return False
        table.shift(column, DONE, self.length)
        return True


class Stage(NamedTuple):
    """The part of a suit from the rank `high` down to the rank `low`."""

    high: int
    low: int

    @property
    def length(self) -> int:
        return self.high - self.low + 1


@dataclass(frozen=True, kw_only=True)
class StagedRuns(Goal):
    """Each suit leaves play in parts, from the Ace up. A part waits for the one below it."""

    stages: tuple[Stage, ...]

    def needed(self, cards: Cards) -> int:
        return super().needed(cards) * len(self.stages)

    @property
    def shapes(self) -> tuple[tuple[int, int], ...]:
        return tuple((stage.low, stage.length) for stage in self.stages)

    def count(self, piles: Piles, columns: tuple[str, ...]) -> int:
        lows = {stage.low for stage in self.stages}
        return sum(card.rank in lows for card in piles[DONE])

    def collect(self, table: Draft, column: str) -> bool:
        cards = table.piles[column]
        for stage in self.stages:
            finished = cards and cards[-1].rank == stage.low
            if finished and self.link.tail(cards) >= stage.length and self._due(table, cards[-1]):
                table.shift(column, DONE, stage.length)
                return True
        return False

    @staticmethod
    def waits_for(last: Card) -> Card | None:
        """The card that must have left play more often than `last` before its part may leave."""
        return None if last.rank == ACE else Card(last.rank - 1, last.suit)

    def _due(self, table: Draft, last: Card) -> bool:
        done, below = table.piles[DONE], self.waits_for(last)
        return below is None or done.count(below) > done.count(last)


@dataclass(frozen=True, kw_only=True)
class StandingRuns(Goal):
    """Runs stay on the table. Each counts, and scores, only while it is a whole column."""

    def count(self, piles: Piles, columns: tuple[str, ...]) -> int:
        return sum(self._is_run(piles[name]) for name in columns)

    def progress(self, piles: Piles, columns: tuple[str, ...]) -> int:
        return self.length * self.count(piles, columns)

    def _is_run(self, cards: Cards) -> bool:
        return len(cards) == self.length == self.link.tail(cards) and cards[-1].rank == ACE


@dataclass(frozen=True, kw_only=True)
class Foundations(Goal):
    """The player builds each suit up on a foundation, and scores card by card."""

    points: int = 10
    #: The price of taking a card back. None if a card may not come back.
    return_cost: int | None = 15

    @property
    def sides(self) -> tuple[Side, ...]:
        return (replace(FOUNDATIONS, keeps=self.return_cost is None),)

    @staticmethod
    @cache
    def dependants(card: Card) -> Cards:
        """The cards that may need to lie on `card`. An Ace never does, since it can go home."""
        below = (other for other in PACK if ACE < other.rank == card.rank - 1)
        return tuple(other for other in below if other.is_red != card.is_red)

    @classmethod
    def is_spare(cls, piles: Piles, card: Card) -> bool:
        """Whether nothing will need to be built on `card`, so that it can safely go home."""
        return all(
            any(other in piles[name] for name in FOUNDATIONS.names)
            for other in cls.dependants(card)
        )

    @property
    def shapes(self) -> tuple[tuple[int, int], ...]:
        return ()

    def count(self, piles: Piles, columns: tuple[str, ...]) -> int:
        return sum(len(piles[name]) == self.length for name in FOUNDATIONS.names)

    def progress(self, piles: Piles, columns: tuple[str, ...]) -> int:
        return sum(len(piles[name]) for name in FOUNDATIONS.names)

    def earned(self, before: Piles, after: Piles, columns: tuple[str, ...]) -> int:
        added = self.progress(after, columns) - self.progress(before, columns)
        return added * (self.points if added > 0 else self.return_cost or 0)
