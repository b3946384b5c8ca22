"""The shape of a game's opening, and whether some written lines have that shape."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, zip_longest
from typing import Self

from .cards import Cards
from .deal_text import Line
from .peaks import Peaks
from .policies.layout import DOWN, UP
from .pyramid import Pyramid
from .tableau import Tableau
from .variant import Variant

#: Limits on what passes for a column, and for a stock, in a layout that does not fit.
_TALLEST_COLUMN, _MOST_STOCK_LINES, _MOST_CARDS_ASTRAY = 10, 8, 2
_COLUMN_COUNTS = range(6, 16)


@dataclass(frozen=True)
class Shape:
    #: The faces of each column, as in a `Layout`, or of each row of a pyramid or peaks.
    piles: tuple[str, ...]
    stock: int
    #: For cards that overlap in rows: how many half cards from the left each one lies.
    offsets: tuple[tuple[int, ...], ...] = ()
    #: The first card after the table's, counted here with the stock, is dealt to the waste.
    starts_waste: bool = False

    @classmethod
    def of(cls, variant: Variant) -> Self:
        offsets: tuple[tuple[int, ...], ...] = ()
        match variant:
            case Tableau():
                piles = variant.layout.columns
            case Pyramid():
                piles = tuple(UP * len(row) for row in variant.rows)
                base = len(piles)
                offsets = tuple(tuple(range(base - len(row), base + len(row), 2)) for row in piles)
            case Peaks():
                *hidden, last = offsets = variant.offsets
                piles = (*(DOWN * len(row) for row in hidden), UP * len(last))
            case _:
                raise NotImplementedError(f"A {type(variant).__name__} has no known shape.")
        stock = len(variant.cards) - sum(map(len, piles))
        return cls(piles, stock, offsets, starts_waste=isinstance(variant, Peaks))

    @property
    def is_in_rows(self) -> bool:
        """Whether the piles are overlapping rows, and not columns."""
        return bool(self.offsets)

    @property
    def heights(self) -> list[int]:
        return [len(pile) for pile in self.piles]

    @property
    def table(self) -> int:
        """How many cards are dealt before the stock."""
        return sum(self.heights)

    @property
    def rows(self) -> tuple[str, ...]:
        if self.is_in_rows:
            return self.piles
        return tuple("".join(row) for row in zip_longest(*self.piles, fillvalue=""))

    @property
    def widths(self) -> list[int]:
        return [len(row) for row in self.rows]

    def dealing_order(self, piles: Sequence[Cards]) -> Cards:
        rows = piles if self.is_in_rows else zip_longest(*piles)
        return tuple(card for row in rows for card in row if card)

    def begins_as_rows(self, lines: Sequence[Line]) -> bool:
        """Whether these are the rows, of which the last may run on into the stock."""
        is_square = self.heights == self.widths and not self.is_in_rows
        return not is_square and lengths(lines[: len(self.rows) - 1]) == self.widths[:-1]

    def misfit(self, lines: Sequence[Line]) -> Sequence[Line] | None:
        """The lines that seem meant as the piles, before or after a stock, if there are such."""
        counts = sorted({*_COLUMN_COUNTS, len(self.piles)})
        for count in sorted(counts, key=lambda count: abs(count - len(self.piles))):
            for piles, stock in ((lines[:count], lines[count:]), (lines[-count:], lines[:-count])):
                is_stock = len(stock) <= _MOST_STOCK_LINES and is_wrapped(stock)
                if is_stock and len(piles) == count and self._resembles(lengths(piles)):
                    return piles
        return None

    def _resembles(self, given: list[int]) -> bool:
        if max(given) > _TALLEST_COLUMN:
            return False
        if sorted(given) in (given, given[::-1]):
            return True
        return len(given) == len(self.heights) and (
            sorted(given) == sorted(self.heights)
            or (self.stock > 0 and sum(given) == self.table)
            or sum(abs(a - b) for a, b in zip(given, self.heights, strict=True))
            <= 2 * _MOST_CARDS_ASTRAY
        )


def lengths(lines: Sequence[Line]) -> list[int]:
    return [len(line.cards) for line in lines]


def lines_holding(lines: Sequence[Line], cards: int) -> int | None:
    """How many of the first lines hold exactly so many cards, if a line ends there."""
    totals = list(accumulate(lengths(lines), initial=0))
    return totals.index(cards) if cards in totals else None


def is_wrapped(lines: Sequence[Line]) -> bool:
    """Whether these could be one long line, broken after so many cards or so many characters."""
    if len(lines) < 2:
        return True
    *full, last = lengths(lines)
    if len(set(full)) == 1 and last <= full[0]:
        return True
    width = max(len(line.text) for line in lines)
    gap = min(re.findall(r"\s+", lines[0].text.strip()), key=len, default=" ")
    return all(len(line.text + gap + below.first_word) > width for line, below in pairwise(lines))
