"""How the stock deals."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil

from ..state import STOCK, Piles, Table

EMPTY_STOCK = "The stock is empty."
FILL_SPACES = "Fill every empty column before you deal."


class Spaces(StrEnum):
    """What a deal does about an empty column."""

    REFUSE = "refuse"
    FILL = "fill"
    SKIP = "skip"


@dataclass(frozen=True)
class RowDeal:
    """One card face up on each column, from left to right, for as long as the cards last."""

    spaces: Spaces = Spaces.REFUSE

    def refusal(self, piles: Piles, columns: tuple[str, ...]) -> str | None:
        if not piles[STOCK]:
            return EMPTY_STOCK
        if self.needs_full_table(piles, columns) and not all(piles[name] for name in columns):
            return FILL_SPACES
        return None

    def needs_full_table(self, piles: Piles, columns: tuple[str, ...]) -> bool:
        """With too few cards to fill every column the game would be dead, so the rule lapses."""
        in_play = sum(len(piles[name]) for name in columns)
        return self.spaces is Spaces.REFUSE and bool(piles[STOCK]) and in_play >= len(columns)

    def deal(self, table: Table, columns: tuple[str, ...]) -> None:
        for name in self._targets(table.piles, columns)[: len(table.piles[STOCK])]:
            table.deal_to(name)

    def deals_left(self, piles: Piles, columns: tuple[str, ...]) -> int:
        return ceil(len(piles[STOCK]) / len(self._targets(piles, columns)))

    def _targets(self, piles: Piles, columns: tuple[str, ...]) -> tuple[str, ...]:
        if self.spaces is Spaces.SKIP:
            return tuple(name for name in columns if piles[name]) or columns[:1]
        return columns
