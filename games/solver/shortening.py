"""Taking the wandering out of a winning line.

Each move in turn is left out, or sent where its cards go next, and the rest of the line is played
as nearly as it still can be. The change is kept if it wins, or rejoins the line, at less cost.
"""

from collections.abc import Iterator

import numpy as np

from games.compiling import Ints, Row, Rows, compiled, wide

from .budget import Budget
from .moves import list_moves
from .packing import COUNT, COUNT_MASK, DEAL, LEAD, PILE_MASK, TARGET, TURNOVERS, Rules
from .playing import is_won, may_deal, play, play_into, top

_NO_MOVE = -1
#: A changed line is given up once this many of its moves could not be made.
_MOST_MISSED = 6


@compiled
def _nearest(rules: Rules, row: Row, move: int, host: int) -> int:
    """The legal move that is most like one which put its cards on `host`, or `_NO_MOVE`."""
    if move == DEAL:
        return DEAL if may_deal(rules, row) else _NO_MOVE
    # It must share the target or the card there. The source and the count only break ties.
    nearest, most = _NO_MOVE, 3
    for index in range(list_moves(rules, row, move >> LEAD)):
        other = wide(rules.moves[index])
        target, unlike = other >> TARGET & PILE_MASK, other ^ move
        likeness = 4 * wide(top(row, target) == host) + 4 * wide(unlike >> TARGET & PILE_MASK == 0)
        likeness += 2 * wide(unlike & PILE_MASK == 0) + wide(unlike >> COUNT & COUNT_MASK == 0)
        if likeness > most:
            nearest, most = other, likeness
    return nearest


@compiled
def _same(rules: Rules, row: Row, other: Row) -> bool:
    """Whether two positions are equal but for the order in which cards left play."""
    at, end = 0, max(wide(row[rules.talon + 1]), TURNOVERS + 1)
    while at < end and row[at] == other[at]:
        at += 1
    return at == end


@compiled
def _retrace(rules: Rules, rows: Rows, line: Ints, costs: Ints) -> None:
    """Fill in the position before each move of a line, and the cost of getting there."""
    for step in range(len(line)):
        costs[step + 1] = costs[step] + play_into(rules, rows, step, line[step], step + 1)


@compiled
def _try(rules: Rules, rows: Rows, line: Ints, costs: Ints, at: int, move: int, out: Ints) -> int:
    """Put `move` in place of `line[at]`. If that saves anything, count the new moves in `out`."""
    row, n, cost, missed = rows[len(rows) - 1], 0, wide(costs[at]), 0
    for index in range(len(row)):
        row[index] = rows[at, index]
    for step in range(at, len(line)):
        if step > at:
            host = top(rows[step], wide(line[step]) >> TARGET & PILE_MASK)
            move = _nearest(rules, row, line[step], host)
        if move != _NO_MOVE:
            cost += play(rules, row, move)
            out[n] = move
            n += 1
        else:
            missed += 1
            if missed > _MOST_MISSED or line[step] == DEAL:
                break
        if is_won(rules, row):
            return n if cost < costs[len(line)] else -1
        if _same(rules, row, rows[step + 1]):
            if cost >= costs[step + 1]:
                break
            for rest in range(step + 1, len(line)):
                out[n] = line[rest]
                n += 1
            return n
    return -1


@compiled
def _improve(rules: Rules, rows: Rows, line: Ints, costs: Ints, at: int, out: Ints) -> int:
    """Try leaving out a move, and then each other place for its card. Returns as `_try` does."""
    move = wide(line[at])
    if move == DEAL:
        return -1
    n, index = _try(rules, rows, line, costs, at, _NO_MOVE, out), 0
    while n < 0 and index < list_moves(rules, rows[at], move >> LEAD):
        if rules.moves[index] != move:
            n = _try(rules, rows, line, costs, at, rules.moves[index], out)
        index += 1
    return n


def shorter_lines(rules: Rules, root: Row, line: list[int], budget: Budget) -> Iterator[list[int]]:
    """Ever cheaper lines, until no single change helps."""
    rows = np.empty((len(line) + 2, len(root)), np.uint8)
    costs, out = np.zeros(len(line) + 1, np.int32), np.empty(len(line), np.int32)
    moves = np.array(line, np.int32)
    rows[0] = root
    _retrace(rules, rows, moves, costs)
    at, untried = len(moves), len(moves)
    while untried:
        at = (at - 1) % len(moves)
        untried -= 1
        n = _improve(rules, rows, moves, costs, at, out)
        if n >= 0:
            moves = np.concatenate((moves[:at], out[:n]))
            _retrace(rules, rows, moves, costs)
            untried = len(moves)
            yield moves.tolist()
        budget.spend(0)
