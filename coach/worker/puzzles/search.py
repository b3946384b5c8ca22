"""A complete search of the moves that Spider's face-up cards allow. It imports Numba."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from games.compiling import compile_package
from games.engine import Move
from puzzles.goals import Goal
from puzzles.tables import Table

from . import kernels
from .kernels import COLUMNS, GOAL, NEVER

#: A search that meets more tables than this proves nothing.
MOST_TABLES = 600
_MOVES_A_TABLE = 32
#: A column's height, and room for every card.
_COLUMN_BYTES = 1 + 104
_GOALS = {Goal.SPACE: kernels.SPACE, Goal.RUN: kernels.RUN, Goal.TURN: kernels.TURN}


def warm_up() -> None:
    compile_package(__package__)


class Graph:
    """Every table that moves lead to before the goal, and how far the goal is from each.

    Tables are numbered as they are met, from 0. Those that differ only in the order of their
    columns count as one. The arrays are made once, and each `explore` fills them again.
    """

    def __init__(self, goal: Goal, most_tables: int = MOST_TABLES) -> None:
        warm_up()
        self.goal, self.size = goal, 0
        self._most, room = most_tables, most_tables + 2
        #: Tables share their columns: each names ten rows of this, and adds two.
        self._columns = np.zeros((COLUMNS + 2 * room, _COLUMN_BYTES), np.uint8)
        self._tables = np.zeros(COLUMNS * room, np.int32)
        self._keys = np.zeros(room, np.int64)
        self._slots = np.zeros(2 << room.bit_length(), np.int32)
        #: Table n's moves, and the tables that they end at, are from `starts[n]` to the next.
        self._starts = np.zeros(room, np.int32)
        self._moves, self._ends = np.zeros((2, _MOVES_A_TABLE * room), np.int32)
        self._distances = np.zeros(room, np.int32)

    def explore(self, start: Table) -> bool:
        """Search from a table that has not reached the goal. False if there were too many."""
        rows = b"".join((bytes([len(each)]) + each).ljust(_COLUMN_BYTES) for each in start)
        self._columns[:COLUMNS] = np.frombuffer(rows, np.uint8).reshape(COLUMNS, -1)
        arrays = self._columns, self._tables, self._keys, self._slots, self._starts
        self.size = kernels.explore(*arrays, self._moves, self._ends, _GOALS[self.goal], self._most)
        kernels.measure(self._starts, self._ends, self._distances, self.size)
        return self.size != kernels.TOO_MANY

    def distance(self, number: int = 0) -> int | None:
        """The fewest moves from a table to the goal, or None if no moves reach it."""
        moves = self._distance(number)
        return None if moves == NEVER else moves

    def moves_from(self, number: int) -> dict[Move, int]:
        """Each move, and the table that it leads to. A whole column does not go to a space."""
        span = slice(self._starts[number], self._starts[number + 1])
        return dict(
            zip(map(_move, self._moves[span].tolist()), self._ends[span].tolist(), strict=True)
        )

    def traps(self) -> list[Move]:
        """The first moves after which the goal cannot be reached."""
        return [move for move, end in self.moves_from(0).items() if self.distance(end) is None]

    def answer(self) -> list[Move]:
        """A shortest line to the goal, which must be within reach."""
        line, table = [], self.table(0)
        # A table's moves name its columns in the order in which they were first met, which may not
        # be this line's order. So each step is found again from the table as the line has left it.
        walker = Graph(self.goal, self._most)
        while walker.explore(table):
            moves = walker.moves_from(0)
            move = min(moves, key=lambda each: walker._distance(moves[each]))
            line.append(move)
            if moves[move] == GOAL:
                break
            table = walker.table(moves[move])
        return line

    def table(self, number: int) -> Table:
        rows = self._columns[self._tables[number * COLUMNS : (number + 1) * COLUMNS]]
        return tuple(row[1 : row[0] + 1].tobytes() for row in rows)

    def live_tables(self) -> Iterator[Table]:
        """Those from which the goal can be reached."""
        return (self.table(each) for each in range(self.size) if self.distance(each))

    def shortfall(self) -> int:
        """Roughly how many cards stand in the way of the goal, on the table that is nearest it."""
        return kernels.least_shortfall(self._columns, self._tables, self.size, _GOALS[self.goal])

    def _distance(self, number: int) -> int:
        return 0 if number == GOAL else int(self._distances[number])


@cache
def _move(code: int) -> Move:
    count, places = divmod(code, COLUMNS**2)
    return Move(f"t{places // COLUMNS}", f"t{places % COLUMNS}", count)
