"""What counts as a finished run, and what becomes of it."""

from dataclasses import dataclass, field

from ..cards import ACE, KING, Cards
from ..state import DONE, Piles, Table
from .building import Link, Suits


@dataclass(frozen=True)
class Runs:
    """A linked run from King to Ace at the end of a column leaves play."""

    link: Link = field(default_factory=lambda: Link(Suits.SAME))
    length: int = KING - ACE + 1
    points: int = 100

    def needed(self, cards: Cards) -> int:
        return len(cards) // self.length

    def count(self, piles: Piles) -> int:
        return len(piles[DONE]) // self.length

    def collect(self, table: Table, column: str) -> bool:
        """Take a finished run off `column`, if it ends in one."""
        cards = table.piles[column]
        if not cards or cards[-1].rank != ACE or self.link.tail(cards) < self.length:
            return False
        table.shift(column, DONE, self.length)
        table.earned += self.points
        return True
