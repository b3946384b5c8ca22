"""The search that shows a game to be lost: it visits every position that can be reached.

It keeps each position whole and compares card for card, so a hash only says where to look. Taking
the best position first, it also finds wins that a beam throws away.
"""

from typing import Annotated, Any

import numpy as np

from games.compiling import Ints, Row, Rows, compiled, many, record, wide

from .beam import line_to
from .budget import MEMORY, Budget
from .comparing import alike, fingerprint, worth
from .moves import ANY_CARD, list_moves
from .packing import ASCENDING, CYCLING, DEAL, LEAD, PILE_MASK, RANK, TARGET, Rules
from .playing import is_won, may_deal, play_into

#: `next` chains the nodes of one worth that are waiting their turn.
_NODE = record(__file__, parent="i4", move="i4", next="i4", tag="i2")
_Nodes = Annotated[Any, many(_NODE)]

_GOING, _WON, _LOST, _FULL = range(4)
_WORTHS = 1 << 16
_BATCH = 10_000


class Lost(Exception):
    """Every position that can be reached has been visited, and none is won."""


@compiled
def _choices(rules: Rules, row: Row) -> int:
    """Put in `rules.moves` the plays that have to be tried, and count them."""
    n = list_moves(rules, row, ANY_CARD)
    if rules.goal == ASCENDING:
        lowest = RANK
        for pile in range(rules.columns, rules.talon):
            if rules.ascends[pile]:
                lowest = min(lowest, wide(row[pile + 1]) - wide(row[pile]))
        # A column has no more use for a card once all that could lie on it can go home instead.
        for index in range(n):
            move = wide(rules.moves[index])
            home = move & PILE_MASK < rules.columns and rules.ascends[move >> TARGET & PILE_MASK]
            if home and move >> LEAD & RANK <= lowest + 2:
                rules.moves[0] = move
                return 1
    if rules.dealing != CYCLING and may_deal(rules, row):
        rules.moves[n] = DEAL
        n += 1
    return n


@compiled
def _is_new(rules: Rules, rows: Rows, nodes: _Nodes, table: Ints, node: int) -> bool:
    """Enter a node in the table, unless one like it is there."""
    key, mask = fingerprint(rules, rows[node]), len(table) - 1
    slot, tag = key >> 8 & mask, key >> 48
    while table[slot]:
        other = table[slot] - 1
        if nodes[other].tag == tag and alike(rules, rows[node], rows[other]):
            return False
        slot = slot + 1 & mask
    table[slot], nodes[node].tag = node + 1, tag
    return True


@compiled
def _visit(rules: Rules, rows: Rows, nodes: _Nodes, table: Ints, queues: Ints, tally: Ints) -> int:
    """Search on for a while. `tally` holds the number of nodes and the best queue in use."""
    tried = 0
    while tried < _BATCH:
        while queues[tally[1]] == 0:
            if tally[1] == 0:
                return _LOST
            tally[1] -= 1
        parent = queues[tally[1]] - 1
        queues[tally[1]] = nodes[parent].next
        for index in range(_choices(rules, rows[parent])):
            node, move = wide(tally[0]), wide(rules.moves[index])
            if node == len(rows):
                return _FULL
            tried += 1
            play_into(rules, rows, parent, move, node)
            if _is_new(rules, rows, nodes, table, node):
                queue = worth(rules, rows[node]) + _WORTHS // 2 & _WORTHS - 1
                nodes[node].parent, nodes[node].move, nodes[node].next = parent, move, queues[queue]
                queues[queue] = node + 1
                tally[0], tally[1] = node + 1, max(tally[1], queue)
                if is_won(rules, rows[node]):
                    return _WON
    return _GOING


def most_positions(root: Row) -> int:
    return MEMORY // (len(root) + _NODE.itemsize + 12)


def exhaust(rules: Rules, root: Row, budget: Budget, *, limit: int) -> list[int] | None:
    """A winning line, or None if there are over `limit` positions. Raises `Lost` if none wins."""
    rows, nodes = np.empty((limit, len(root)), np.uint8), np.zeros(limit, _NODE)
    table = np.zeros(1 << (limit * 3 // 2).bit_length(), np.int32)
    queues, tally = np.zeros(_WORTHS, np.int32), np.array([1, 0], np.int32)
    rows[0], queues[0] = root, 1
    _is_new(rules, rows, nodes, table, 0)
    status = _GOING
    while status == _GOING:
        before = int(tally[0])
        status = _visit(rules, rows, nodes, table, queues, tally)
        budget.spend(int(tally[0]) - before)
    if status == _LOST:
        raise Lost
    return line_to(nodes, int(tally[0]) - 1) if status == _WON else None
