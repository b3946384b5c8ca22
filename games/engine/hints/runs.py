"""Hints for games won by building runs in the columns.

A move is a *gain* if it lowers the position's `Tangle`, and *level* if it leaves it unchanged. The
gains come first; then each level move that begins a shortest way to a gain not yet on offer; then
the deal or, if there is nothing else, a move that fills a space for it. The first hint therefore
lowers the stock, the tangle, the distance to a gain or the number of spaces, and raises none that
comes earlier in that list, so following hints cannot go in a circle.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from ..actions import Deal, Move, Play
from ..rules import apply
from ..state import STOCK, Position
from .distinct import distinct_moves
from .tangle import Gauge, Tangle

if TYPE_CHECKING:
    from ..tableau import Tableau

#: The search for a gain goes one move deeper only while it has met no more positions than this.
SEARCH_BREADTH = 60
#: With a gain to hand, only so many of the likeliest level moves are tried for a better one.
OPENERS_TRIED = 10


class Option(NamedTuple):
    move: Move
    position: Position
    tangle: Tangle


def run_hints(variant: "Tableau", seen: Position) -> list[Play]:
    return _Adviser(variant, seen).hints()


class _Adviser:
    def __init__(self, variant: "Tableau", seen: Position) -> None:
        self.variant = variant
        self.seen = seen
        self.gauge = Gauge(variant, seen)
        self.now = self.gauge.tangle(seen)

    def hints(self) -> list[Play]:
        options = sorted(self._options(self.seen), key=self._merit, reverse=True)
        gains = [option for option in options if option.tangle < self.now]
        level = [option for option in options if option.tangle == self.now]
        plays: list[Play] = [option.move for option in gains]
        plays += self._openers(level, gains) if gains else self._ways_to_a_gain(level)
        if self.variant.refusal(self.seen, Deal()) is None:
            return [*plays, Deal()]
        if plays or not self.seen.piles[STOCK]:
            return plays
        spaces = [name for name in self.variant.columns if not self.seen.piles[name]]
        return [option.move for option in level if option.move.target in spaces]

    def _options(self, position: Position) -> Iterator[Option]:
        for move in distinct_moves(self.variant, position):
            after = apply(position, move).position
            yield Option(move, after, self.gauge.tangle(after))

    def _merit(self, option: Option) -> tuple[int, ...]:
        move, piles = option.move, self.seen.piles
        source, target = piles[move.source], piles[move.target]
        card = source[-move.count]
        builds = bool(target) and move.target in self.variant.columns
        in_suit = builds and (target[-1], card) in self.variant.goal.link.pairs
        flips = option.tangle.face_down < self.now.face_down
        return (
            -option.tangle.runs_left,
            in_suit or flips,
            builds,  # Spend a space or a cell last.
            in_suit,
            flips or move.count == len(source),
            card.rank,  # A high card moved first can still be built on.
            -len(source),
        )

    def _openers(self, level: list[Option], gains: list[Option]) -> list[Move]:
        """The level moves that allow a better gain than any to be had without them."""
        best = min(option.tangle for option in gains)
        return [
            option.move
            for option in level[:OPENERS_TRIED]
            if any(after.tangle < best for after in self._options(option.position))
        ]

    def _ways_to_a_gain(self, level: list[Option]) -> list[Move]:
        """The first moves of the shortest lines of level moves that end in a gain.

        The search stops only between depths. So what it finds from here it will find again, one
        move nearer, from the next position.
        """
        met = {self.gauge.shape(self.seen)}
        reached = [(option.move, option.position) for option in level]
        found: list[Move] = []
        while reached and not found:
            frontier = []
            for first, position in reached:
                if (shape := self.gauge.shape(position)) not in met:
                    met.add(shape)
                    frontier.append((first, position))
            if len(met) > SEARCH_BREADTH:
                break
            reached = []
            for first, position in frontier:
                if first in found:
                    continue
                for option in self._options(position):
                    if option.tangle < self.now:
                        found.append(first)
                        break
                    if option.tangle == self.now:
                        reached.append((first, option.position))
        return found
