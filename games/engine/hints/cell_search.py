"""Looking ahead in FreeCell: a best-first search with a budget counted in positions.

A card is one byte, a column is bytes, and what a column costs is worked out once. A move is priced
from the two piles that it changes, and the position after it is built only if its turn comes.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count, pairwise
from typing import NamedTuple, Self

from ..cards import ACE, KING, SUITS, Card
from ..policies.sides import FOUNDATIONS
from ..state import Piles
from ..tableau import Tableau

#: How many positions one search builds.
BUDGET = 220
#: What stands between a position and a win, tuned by self-play: a card not yet home, one that lies
#: over a lower card, one that is not built on its host, a column in use, and so many cells in use.
_CARD, _BLOCKING, _LOOSE, _COLUMN = 4, 3, 3, 6
_CELLS = (0, 4, 9, 16, 26)
_STEP = 1

#: A step's source or target when it is not a column's index.
CELL, HOME = -1, -2


class Step(NamedTuple):
    #: The card that leads, with whatever lies on it.
    card: int
    source: int
    target: int


def byte_of(card: Card) -> int:
    """The rank, then two bits for the suit, of which the lower is its colour."""
    return card.rank << 2 | "SHCD".index(card.suit)


def builds(under: int, over: int) -> bool:
    return under >> 2 == (over >> 2) + 1 and (under ^ over) & 1 == 1


@lru_cache(maxsize=16_384)
def _column_cost(column: bytes) -> int:
    cost, lowest = _COLUMN if column else 0, KING
    for card in column:
        cost += _CARD + _BLOCKING * (card >> 2 > lowest)
        lowest = min(lowest, card >> 2)
    return cost + _LOOSE * sum(not builds(*pair) for pair in pairwise(column))


class CellNode(NamedTuple):
    """A position, as the search holds it."""

    columns: tuple[bytes, ...]
    cells: frozenset[int]
    #: The rank that each suit has reached.
    home: bytes

    @classmethod
    def of(cls, variant: Tableau, piles: Piles) -> Self:
        home = bytearray(len(SUITS))
        for name in FOUNDATIONS.names:
            for card in piles[name][-1:]:
                home[byte_of(card) & 3] = card.rank
        return cls(
            tuple(bytes(map(byte_of, piles[name])) for name in variant.columns),
            frozenset(byte_of(card) for name in variant.cells for card in piles[name]),
            bytes(home),
        )

    @property
    def cost(self) -> int:
        held = len(self.cells)
        return sum(map(_column_cost, self.columns)) + _CELLS[held] + _CARD * held

    def after(self, step: Step) -> "CellNode":
        card, source, target = step
        columns, cells, home = list(self.columns), self.cells, self.home
        if source == CELL:
            moved, cells = bytes([card]), cells - {card}
        else:
            at = columns[source].index(card)
            columns[source], moved = columns[source][:at], columns[source][at:]
        if target == HOME:
            home = home[: card & 3] + bytes([card >> 2]) + home[(card & 3) + 1 :]
        elif target == CELL:
            cells |= {card}
        else:
            columns[target] += moved
        return CellNode(tuple(columns), cells, home)

    def settled(self) -> "CellNode":
        """With the safe cards sent home."""
        home = self.home
        ends = [(column[-1], index) for index, column in enumerate(self.columns) if column]
        for card, source in ends + [(card, CELL) for card in self.cells]:
            below = (card >> 2) - 1
            if home[card & 3] == below and (below <= ACE or min(home[~card & 1 :: 2]) >= below):
                return self.after(Step(card, source, HOME)).settled()
        return self

    def is_gain(self, step: Step) -> bool:
        """Whether the step sends a card home or off one that it is not built on, for good."""
        column = self.columns[step.source] if step.source != CELL else b""
        at = column.find(step.card)
        return step.target == HOME or (at > 0 and not builds(column[at - 1], step.card))

    def steps(self, cells: int) -> Iterator[tuple[int, Step]]:
        """Each legal move that differs from the others, with what it adds to the cost."""
        columns, held = self.columns, len(self.cells)
        spaces = [index for index, column in enumerate(columns) if not column]
        room = (cells - held + 1) << len(spaces)
        hosts: dict[int, list[int]] = {}
        for index, column in enumerate(columns):
            if column:
                hosts.setdefault((column[-1] - 4 ^ 1) & ~2, []).append(index)

        for source, moved, saved in self._lifts(room):
            card = moved[0]
            if len(moved) == 1 and self.home[card & 3] == (card >> 2) - 1:
                yield -saved, Step(card, source, HOME)
            if len(moved) == 1 and source != CELL and held < cells:
                yield _CARD + _CELLS[held + 1] - _CELLS[held] - saved, Step(card, source, CELL)
            targets = hosts.get(card & ~2, [])
            if spaces and len(moved) <= room // 2 and (source == CELL or moved != columns[source]):
                targets = [*targets, spaces[0]]
            for target in targets:
                added = _column_cost(columns[target] + moved) - _column_cost(columns[target])
                yield added - saved, Step(card, source, target)

    def _lifts(self, room: int) -> Iterator[tuple[int, bytes, int]]:
        """Where cards can be lifted from, the cards, and the cost that goes with them."""
        held = len(self.cells)
        for card in sorted(self.cells):
            yield CELL, bytes([card]), _CARD + _CELLS[held] - _CELLS[held - 1]
        for source, column in enumerate(self.columns):
            for at in range(len(column) - 1, max(len(column) - room, 0) - 1, -1):
                yield source, column[at:], _column_cost(column) - _column_cost(column[:at])
                if not builds(column[at - 1], column[at]):
                    break


Line = tuple[Step, ...]


def best_lines(root: CellNode, cells: int) -> list[Line]:
    """For each first move that leads to a better position, the best line found. Best first."""
    tickets, start = count(), root.cost
    waiting: list[tuple[int, int, CellNode, Line, Step]] = []
    seen = {(frozenset(root.columns), root.cells)}
    best: dict[Step, tuple[int, Line]] = {}

    def open_up(node: CellNode, cost: int, line: Line) -> None:
        cost += _STEP * len(line)
        for added, step in node.steps(cells):
            heappush(waiting, (cost + added, next(tickets), node, line, step))

    open_up(root, start, ())
    while waiting and len(seen) < BUDGET:
        _, _, parent, line, step = heappop(waiting)
        node = parent.after(step).settled()
        if (key := (frozenset(node.columns), node.cells)) in seen:
            continue
        seen.add(key)
        line, cost = (*line, step), node.cost
        price = cost + _STEP * len(line)
        if cost < start and (line[0] not in best or price < best[line[0]][0]):
            best[line[0]] = price, line
        if not cost:
            break
        open_up(node, cost, line)
    return [line for _, line in sorted(best.values())]


def nearest_gain(root: CellNode, cells: int) -> Line:
    """The shortest line to a gain, the cheapest of that length, or none within the budget."""
    layer: list[tuple[CellNode, Line]] = [(root, ())]
    seen = {(frozenset(root.columns), root.cells)}
    while layer and len(seen) < BUDGET:
        steps = [
            (node, (*line, step), node.cost + added)
            for node, line in layer
            for added, step in node.steps(cells)
        ]
        if gains := [(cost, line) for node, line, cost in steps if node.is_gain(line[-1])]:
            return min(gains)[1]
        layer = []
        for parent, line, _ in steps:
            node = parent.after(line[-1])
            if (key := (frozenset(node.columns), node.cells)) not in seen:
                seen.add(key)
                layer.append((node, line))
    return ()
