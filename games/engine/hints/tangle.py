"""A measure of how far a game of runs is from won."""

from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from ..cards import Cards
from ..state import STOCK, WASTE, Position

if TYPE_CHECKING:
    from ..tableau import Tableau


class Tangle(NamedTuple):
    """Tuples compare in order, and lower is better."""

    runs_left: int
    face_down: int
    #: Cards in the stock or the waste.
    waiting: int
    #: Cards put aside, or lying on one that they do not build on.
    breaks: int
    #: Stretches of cards that could each be part of one finished run.
    pieces: int


class Gauge:
    """Measures the positions that moves can reach from `start`, each distinct column only once."""

    def __init__(self, variant: "Tableau", start: Position) -> None:
        self._variant = variant
        self._builds = variant.building_in(start.piles).build.pairs
        self._reserve = variant.reserve.names if variant.reserve else ()
        self._known: dict[Cards, tuple[int, int, int]] = {}

    def tangle(self, position: Position) -> Tangle:
        variant, piles = self._variant, position.piles
        columns = [self._column(piles[name]) for name in variant.columns]
        face_down, breaks, pieces = map(sum, zip(*columns, strict=True))
        aside = sum(len(piles[name]) for name in self._reserve)
        pieces += aside
        if variant.stock.needs_full_table(piles, variant.columns):
            # Joining pieces is no gain if they must be parted again to fill the table for a deal.
            pieces = max(pieces, len(variant.columns))
        return Tangle(
            runs_left=variant.runs_to_win - position.runs,
            face_down=face_down,
            waiting=len(piles[STOCK]) + len(piles.get(WASTE, ())),
            breaks=breaks + aside,
            pieces=pieces,
        )

    def shape(self, position: Position) -> tuple[Cards, ...]:
        """The same for positions that differ only in the order of their columns or cells."""
        columns = sorted(position.piles[name] for name in self._variant.columns)
        return (*columns, *sorted(position.piles[name] for name in self._reserve))

    def _column(self, cards: Cards) -> tuple[int, int, int]:
        if known := self._known.get(cards):
            return known
        face_down, breaks, pieces = 0, 0, len(cards)
        for pair in pairwise(cards):
            if pair in self._variant.goal.link.pairs:
                pieces -= 1
            elif not pair[0].face_up:
                face_down += 1
            elif pair not in self._builds:
                breaks += 1
        self._known[cards] = face_down, breaks, pieces
        return face_down, breaks, pieces
