"""Solving TriPeaks, in plain Python: the game is small enough to need no compiling.

Each time the stock turns, all that matters of the past is which cards are left in the peaks, and
there are only some 23,000 such sets. So the search keeps the best score for each, turn by turn. A
narrow search keeps only the most promising. One that drops none is complete: its win has the best
score there is, and if it finds none there is none.
"""

from collections.abc import Iterator
from heapq import nlargest
from typing import NamedTuple

from games.engine import Move, Play, Position, StockDeal
from games.engine.cards import KING
from games.engine.peaks import Peaks
from games.engine.state import STOCK, WASTE

from .budget import Budget
from .exhaustive import Lost

_FIRST_WIDTH, _WIDENING = 30, 4
_A_RANK = (1, KING - 1)
#: In choosing what to keep, a card cleared counts for this many points.
_CARD_WORTH = 8


class _Line(NamedTuple):
    earned: int
    #: The places played from, with None for a deal.
    places: tuple[int | None, ...]


class StreakSearch:
    def __init__(self, variant: Peaks, position: Position, budget: Budget) -> None:
        piles, self.budget, self.streak = position.piles, budget, position.streak
        self.names = names = list(variant.covers)
        self.covers = [sum(1 << names.index(c) for c in variant.covers[name]) for name in names]
        self.bonuses = [variant.peak_points * (name in variant.rows[0]) for name in names]
        self.ranks = [piles[name][0].rank if piles[name] else 0 for name in names]
        self.turned = [card.rank for card in piles[WASTE][-1:] + piles[STOCK][::-1]]
        #: A bit for each place that still has its card.
        self.root = sum(1 << place for place, rank in enumerate(self.ranks) if rank)
        self.followers = [
            [place for place, other in enumerate(self.ranks) if (rank - other) % KING in _A_RANK]
            for rank in range(KING + 1)
        ]
        self.width = _FIRST_WIDTH
        self.is_complete = False
        self.plays: list[Play] = []

    def prove(self) -> list[Play]:
        """Winning plays. Raises `Lost` if there are none, and `Spent` if it cannot tell."""
        if plays := next(self.other_wins(), None):
            return plays
        raise Lost

    def tidy(self) -> list[Play]:
        return self.plays

    def other_wins(self) -> Iterator[list[Play]]:
        """Wins from ever wider searches, until one is complete."""
        while not self.is_complete:
            if line := self._search():
                self.plays = [
                    StockDeal() if place is None else Move(self.names[place], WASTE)
                    for place in line.places
                ]
                yield self.plays
            self.width *= _WIDENING

    def _search(self) -> _Line | None:
        lines, wins, streak, is_complete = {self.root: _Line(0, ())}, [], self.streak, True
        for rank in self.turned:
            reached: dict[int, _Line] = {}
            for left, line in lines.items():
                self.budget.spend(self._extend(reached, (left, rank, streak, line)))
            if win := reached.pop(0, None):
                wins.append(win)
            is_complete &= len(reached) <= self.width
            kept = nlargest(self.width, reached.items(), key=_promise)
            lines = {left: _Line(line.earned, (*line.places, None)) for left, line in kept}
            streak = 0
        self.is_complete = is_complete
        return max(wins, key=lambda win: win.earned, default=None)

    def _extend(self, reached: dict[int, _Line], start: tuple[int, int, int, _Line]) -> int:
        """Note and count the ways to go on before the next deal."""
        ways, seen = [start], set()
        for left, rank, streak, line in ways:
            if left not in reached or reached[left].earned < line.earned:
                reached[left] = line
            for place in self.followers[rank]:
                if not left >> place & 1 or left & self.covers[place]:
                    continue
                # Within one streak, the same cards earn the same in any order.
                after = left ^ 1 << place, self.ranks[place]
                if after not in seen:
                    seen.add(after)
                    earned = line.earned + streak + 1 + self.bonuses[place]
                    ways.append((*after, streak + 1, _Line(earned, (*line.places, place))))
        return len(ways)


def _promise(entry: tuple[int, _Line]) -> int:
    left, line = entry
    return line.earned - _CARD_WORTH * left.bit_count()
