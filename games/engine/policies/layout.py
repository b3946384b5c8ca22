"""How the columns are first dealt."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from ..cards import Card, Cards

DOWN, UP = "#", "O"


@dataclass(frozen=True)
class Layout:
    #: One string a column, from the buried card: `#` is dealt face down and `O` face up.
    columns: tuple[str, ...]

    @classmethod
    def closed(cls, heights: list[int]) -> Self:
        """Only the last card of each column is face up."""
        return cls(tuple(DOWN * (height - 1) + UP for height in heights))

    @classmethod
    def open(cls, heights: list[int]) -> Self:
        """Every card is face up."""
        return cls(tuple(UP * height for height in heights))

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(f"t{index}" for index in range(len(self.columns)))

    def deal(self, deck: Iterator[Card]) -> dict[str, Cards]:
        """Deal row by row from left to right, passing over the columns that are complete."""
        piles: dict[str, Cards] = dict.fromkeys(self.names, ())
        for row in range(max(map(len, self.columns))):
            for name, faces in zip(self.names, self.columns, strict=True):
                if row < len(faces):
                    card = next(deck)
                    piles[name] += (card if faces[row] == UP else card.turned(),)
        return piles
