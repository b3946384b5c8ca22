"""The search that finds wins: a beam of the best positions, one stage for each deal.

A stage first looks for the best positions, and then for those that will be best once the next row
has landed on them. Moves are ranked by an estimate, so only those that are kept are ever made.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any

import numpy as np

from games.compiling import Ints, Longs, Row, Rows, compiled, many, record, wide

from .budget import MEMORY, Budget
from .comparing import fingerprint, landing, outlook, worth
from .moves import ANY_CARD, list_moves
from .packing import (
    COUNT,
    COUNT_MASK,
    CYCLING,
    DEAL,
    DOWN,
    FACE,
    LEAD,
    LEAVING,
    MOST_MOVES,
    PILE_MASK,
    TARGET,
    TURNING,
    Rules,
)
from .playing import is_won, linked, may_deal, play_into, stock_size, top

NODE = record(__file__, parent="i4", move="i4", worth="i2", cost="i2")
OFFER = record(__file__, parent="i4", move="i4", rank="i2")
Nodes = Annotated[Any, many(NODE)]
Offers = Annotated[Any, many(OFFER)]

#: A stage holds at most this many full plies. The next one writes over its positions.
_STAGE_PLIES, _CLOSING_PLIES = 100, 10
_OFFERS_EACH = 40
_MOST_NODES = 3_000_000
_NEVER = -30_000
#: The most work that is done between two looks at the clock.
_BATCH, _PARENT_BATCH = 16_384, 512

# How many plies may pass with no better position.
_STAGE_PATIENCE, _CLOSING_PATIENCE, _TURNING_PATIENCE, _LAST_PATIENCE = 8, 2, 2, 25


@compiled
def _judge(rules: Rules, row: Row, closing: bool) -> int:
    return worth(rules, row) + (outlook(rules, row) if closing else 0)


@compiled
def _gain(rules: Rules, row: Row, move: int, closing: bool) -> int:
    """What a move between columns adds if no run leaves, or `_NEVER` if it is not worth trying."""
    source, target, card = move & PILE_MASK, move >> TARGET & PILE_MASK, move >> LEAD
    start, count = wide(row[source]), move >> COUNT & COUNT_MASK
    at = wide(row[source + 1]) - count
    under, host = wide(row[at - 1]) if at > start else 0, top(row, target)
    if not closing:
        if under == 0 and host == 0:
            return _NEVER
        # Trading one link for another is only wandering, unless it makes a longer run.
        trade = rules.goal == LEAVING and rules.links[under, card] and rules.links[host, card]
        if trade and linked(rules, row, target) + count <= linked(rules, row, source):
            return _NEVER
    gain = wide(rules.pair_worth[host, card]) - rules.pair_worth[under, card]
    left, grown = rules.mess[source] - rules.pair_mess[under, card], rules.mess[target]
    grown += rules.pair_mess[host, card]
    for lifted in range(at + 1, at + count):
        left -= rules.pair_mess[row[lifted - 1], row[lifted]]
        grown += rules.pair_mess[row[lifted - 1], row[lifted]]
    if under >= DOWN:
        below = wide(row[at - 2]) if at - 1 > start else 0
        left += wide(rules.pair_mess[below, under & FACE]) - wide(rules.pair_mess[below, under])
        gain += rules.pair_worth[below, under & FACE] - rules.pair_worth[below, under]
    gain += rules.mess_worth[left] - rules.mess_worth[rules.mess[source]]
    gain += rules.mess_worth[grown] - rules.mess_worth[rules.mess[target]]
    if closing:
        last = top(row, source)
        gain += landing(rules, under & FACE, source) - landing(rules, last, source)
        gain += landing(rules, last, target) - landing(rules, host, target)
    return wide(gain)


@compiled
def _offer(
    rules: Rules,
    rows: Rows,
    nodes: Nodes,
    parents: Longs,
    offers: Offers,
    thrift: int,
    closing: bool,
) -> int:
    """List the parents' moves, each with a rank that is lower the better. Returns how many."""
    n, spare = 0, len(rows) - 1
    for parent in parents:
        if n + MOST_MOVES > len(offers):
            break
        row = rows[parent % spare]
        base, judged = 0, False
        for index in range(list_moves(rules, row, ANY_CARD)):
            move = wide(rules.moves[index])
            source, target = move & PILE_MASK, move >> TARGET & PILE_MASK
            aside = source >= rules.columns or target >= rules.columns
            joins = not aside and rules.links[top(row, target), move >> LEAD]
            if aside or rules.refills[0] or (joins and rules.ends_run[top(row, source)]):
                cost = play_into(rules, rows, parent % spare, move, spare)
                value, judged = _judge(rules, rows[spare], closing), False
            else:
                # Judging a position leaves its details in `rules`, which is where `_gain` looks.
                if not judged:
                    base, judged = _judge(rules, row, closing), True
                gain = _gain(rules, row, move, closing)
                if gain == _NEVER:
                    continue
                value, cost = base + gain, 1
            offers[n].parent, offers[n].move = parent, move
            offers[n].rank = thrift * (nodes[parent].cost + cost) - value
            n += 1
    return n


@compiled
def _offer_deals(
    rules: Rules, rows: Rows, nodes: Nodes, first: int, offers: Offers, thrift: int
) -> None:
    """Rank nodes from `first` on by their worth after a deal. A refused deal is the move -1."""
    for index in range(len(offers)):
        node, row = nodes[first + index], rows[(first + index) % (len(rows) - 1)]
        offers[index].parent = first + index
        offers[index].move = DEAL if may_deal(rules, row) else -1
        offers[index].rank = thrift * node.cost - node.worth - outlook(rules, row)


@compiled
def _admit(
    rules: Rules, rows: Rows, nodes: Nodes, seen: Longs, offers: Offers, order: Longs, tally: Ints
) -> bool:
    """Make the offered moves in order, and keep each new position. Stops at a win, and says so.

    `tally` holds the number of nodes, the number to stop at, and the best worth so far.
    """
    ring, mask = len(rows) - 1, len(seen) - 1
    for index in order:
        n, parent, move = wide(tally[0]), wide(offers[index].parent), wide(offers[index].move)
        if n == tally[1]:
            break
        cost = play_into(rules, rows, parent % ring, move, n % ring)
        row = rows[n % ring]
        key = fingerprint(rules, row)
        slot = key >> 8 & mask
        while seen[slot] != 0 and seen[slot] != key:
            slot = slot + 1 & mask
        if seen[slot] == key:
            continue
        seen[slot] = key
        nodes[n].parent, nodes[n].move = parent, move
        nodes[n].worth, nodes[n].cost = worth(rules, row), nodes[parent].cost + cost
        tally[0] += 1
        tally[2] = max(tally[2], nodes[n].worth)
        if is_won(rules, row):
            return True
    return False


def line_to(nodes: Nodes, node: int) -> list[int]:
    """The moves that lead from the first node to another."""
    parents, moves = nodes["parent"], nodes["move"]
    line = []
    while node:
        line.append(int(moves[node]))
        node = parents[node]
    return line[::-1]


def widest(root: Row) -> int:
    """The widest beam that fits in memory."""
    each = _STAGE_PLIES * (len(root) + 64)  # A position, and its share of the table and the offers.
    return (MEMORY - _MOST_NODES * NODE.itemsize) // each


class _Won(Exception):
    pass


class Beam:
    """One attempt. `thrift` is how much worth it will give up to save a move."""

    def __init__(self, rules: Rules, root: Row, budget: Budget, *, width: int, thrift: int) -> None:
        self.rules, self.budget, self.width, self.thrift = rules, budget, width, thrift
        self.ring = width * _STAGE_PLIES
        self.rows = np.empty((self.ring + 1, len(root)), np.uint8)
        self.nodes = np.empty(min(_MOST_NODES, self.ring * 16), NODE)
        self.offers = np.empty(width * _OFFERS_EACH + MOST_MOVES, OFFER)
        self.seen = np.zeros(1 << (self.ring * 3 // 2).bit_length(), np.int64)
        self.rows[0] = root
        self.nodes[0] = (0, DEAL, worth(rules, root), 0, 0)
        self.count, self.stage_start = 1, 0

    def search(self) -> list[int] | None:
        """A winning line, if this beam finds one."""
        try:
            while self.count > self.stage_start and self._has_stock():
                self._stage()
            self._finish()
        except _Won:
            return line_to(self.nodes, self.count - 1)
        return None

    def _has_stock(self) -> bool:
        rules, row = self.rules, self.rows[self.stage_start % self.ring]
        return rules["dealing"] != CYCLING and bool(stock_size(rules, row) or may_deal(rules, row))

    def _stage(self) -> None:
        """Play up to the next deal, and make it."""
        in_rows = self.rules["dealing"] < TURNING
        frontier = np.arange(self.stage_start, self.count)
        patience = _STAGE_PATIENCE if in_rows else _TURNING_PATIENCE
        for _ in islice(self._plies(frontier, patience), _STAGE_PLIES - _CLOSING_PLIES - 2):
            pass
        if in_rows:
            best = self.stage_start + np.argsort(self._deals()["rank"], kind="stable")[: self.width]
            for _ in islice(self._plies(best, _CLOSING_PATIENCE, closing=True), _CLOSING_PLIES):
                pass
        deals = self._deals()
        self.stage_start = self.count
        self.seen.fill(0)
        self._keep(deals[deals["move"] == DEAL])

    def _finish(self) -> None:
        """With no deal to come only the latest ply is needed, so there is no limit to how many."""
        for ply, _ in enumerate(
            self._plies(np.arange(self.stage_start, self.count), _LAST_PATIENCE)
        ):
            if ply % _STAGE_PLIES == _STAGE_PLIES - 1:
                self.seen.fill(0)

    def _plies(self, frontier: Longs, patience: int, *, closing: bool = False) -> Iterator[None]:
        """Add plies, one at a time, until `patience` in a row have brought nothing better."""
        best, stale = _NEVER, 0
        while len(frontier) and stale < patience:
            first = self.count
            offers = self._moves(frontier, closing)
            value = self._keep(offers)
            if closing and len(offers):
                value = -int(offers["rank"].min())
            best, stale = (value, 0) if value > best else (best, stale + 1)
            frontier = np.arange(first, self.count)
            yield

    def _moves(self, frontier: Longs, closing: bool) -> Offers:
        n = 0
        for first in range(0, len(frontier), _PARENT_BATCH):
            batch, free = frontier[first : first + _PARENT_BATCH], self.offers[n:]
            n += _offer(self.rules, self.rows, self.nodes, batch, free, self.thrift, closing)
            self.budget.spend(0)
        return self.offers[:n]

    def _deals(self) -> Offers:
        deals = np.empty(self.count - self.stage_start, OFFER)
        for first in range(0, len(deals), _BATCH):
            batch = deals[first : first + _BATCH]
            start = self.stage_start + first
            _offer_deals(self.rules, self.rows, self.nodes, start, batch, self.thrift)
            self.budget.spend(0)
        return deals

    def _keep(self, offers: Offers) -> int:
        """Add a ply of the best offers that lead somewhere new, and return its best worth."""
        order = np.argsort(offers["rank"], kind="stable")
        limit = min(self.count + self.width, len(self.nodes))
        tally = np.array([self.count, limit, _NEVER], np.int32)
        for first in range(0, len(order), _BATCH):
            batch = order[first : first + _BATCH]
            won = _admit(self.rules, self.rows, self.nodes, self.seen, offers, batch, tally)
            added, self.count = int(tally[0]) - self.count, int(tally[0])
            self.budget.spend(added)
            if won:
                raise _Won
            if self.count == limit:
                break
        return int(tally[2])
