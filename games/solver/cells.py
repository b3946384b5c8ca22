"""Solving FreeCell, by one best-first search that both finds wins and shows losses.

A position is a byte for each card, which says what the card lies on. So the order of the columns
and of the cells plays no part, and moving a whole run changes one byte. Positions are compared byte
for byte. The only shortcut is sending safe cards home, which cannot lose a win.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from random import Random
from typing import Annotated, Any

import numpy as np

from games.compiling import Ints, Row, Rows, compiled, many, one, record, wide
from games.engine import Move, Play, Position, apply
from games.engine.cards import KING, PACK
from games.engine.policies.goal import Foundations
from games.engine.policies.sides import FOUNDATIONS
from games.engine.tableau import Tableau

from .budget import MEMORY, Budget, Spent
from .comparing import scramble
from .exhaustive import Lost

_CARDS = len(PACK)
#: What a card can lie on besides another, which is named by its place in `PACK`.
_TABLE, _CELL, _HOME = range(_CARDS, _CARDS + 3)
_NONE = _HOME + 1
_GOING, _WON, _LOST, _FULL = range(4)
_PRICES, _BATCH, _MOST_MOVES = 1 << 14, 5_000, 128

#: What stands between a position and a win: a card not yet home, one that lies over a lower card,
#: one that is not built on its host, a column in use, and a cell in use.
_WEIGHTS = (10, 10, 6, 10, 8)
_JITTER = 0.4
#: The price of a move: when any win will do, when tidying it, and the most when looking for better.
_THRIFT, _TIDY_THRIFT, _MOST_THRIFT = 4, 14, 24
_FIRST_LIMIT, _GROWTH = 20_000, 2

_GAME = record(
    __file__,
    columns="i8",
    cells="i8",
    weights=("i8", len(_WEIGHTS)),
    thrift="i8",
    ranks=("i8", _CARDS),
    builds=("u1", (_CARDS, _CARDS)),
    # The card of its suit that goes home before each, and the two that make it safe. Else `_HOME`.
    needs=("u1", (_CARDS, 3)),
    # The rest is scratch: the card on each card, the moves being tried, and the search's place.
    over=("u1", _NONE),
    moves=("u1", (_MOST_MOVES, 2)),
    nodes="i8",
    cheapest="i8",
)
_Game = Annotated[Any, one(_GAME)]
#: `next` chains the nodes of one price that are waiting their turn.
_NODE = record(__file__, parent="i4", next="i4", depth="i2", card="u1", target="u1")
_Nodes = Annotated[Any, many(_NODE)]
#: A row has one more byte for each place that is not a card, so that `row[_HOME]` is `_HOME`.
_MOST_POSITIONS = MEMORY // (_NONE + _NODE.itemsize + 12)


@compiled
def _settle(game: _Game, row: Row) -> int:
    """Send the safe cards home, fill in `game.over`, and price what is left. A win costs 0."""
    for card in range(_CARDS):
        game.over[card] = _NONE
    for card in range(_CARDS):
        game.over[row[card]] = card
    card = 0
    while card < _CARDS:
        needs = game.needs[card]
        is_safe = row[needs[0]] == row[needs[1]] == row[needs[2]] == _HOME
        if is_safe and row[card] != _HOME and game.over[card] == _NONE:
            game.over[row[card]], row[card], card = _NONE, _HOME, 0
        else:
            card += 1
    left, blocking, loose, column, cell = game.weights
    price = 0
    for base in range(_CARDS):
        if row[base] == _CELL:
            price += left + cell
        elif row[base] == _TABLE:
            price += left + column
            under, lowest = base, game.ranks[base]
            while game.over[under] != _NONE:
                card = wide(game.over[under])
                price += left + blocking * wide(game.ranks[card] > lowest)
                price += loose * wide(not game.builds[under, card])
                under, lowest = card, min(lowest, game.ranks[card])
    return wide(price)


@compiled
def _list_moves(game: _Game, row: Row) -> int:
    """Put in `game.moves` each card that can move and what it can go on, and count them."""
    _settle(game, row)
    spaces, cells, n = game.columns, game.cells, 0
    for card in range(_CARDS):
        spaces -= wide(row[card] == _TABLE)
        cells -= wide(row[card] == _CELL)
    room = cells + 1 << spaces
    for last in range(_CARDS):
        if row[last] == _HOME or game.over[last] != _NONE:
            continue
        card = last
        for size in range(1, room + 1):
            for target in range(_NONE):
                if target == _HOME:
                    fits = size == 1 and row[game.needs[card, 0]] == _HOME
                elif target == _CELL:
                    fits = size == 1 and cells > 0
                elif target == _TABLE:
                    fits = spaces > 0 and 2 * size <= room
                else:
                    is_end = game.over[target] == _NONE and row[target] <= _TABLE
                    fits = is_end and game.builds[target, card] != 0
                if fits and row[card] != target:
                    game.moves[n, 0], game.moves[n, 1] = card, target
                    n += 1
            if row[card] >= _TABLE or not game.builds[row[card], card]:
                break
            card = wide(row[card])
    return n


@compiled
def _is_new(rows: Rows, table: Ints, node: int) -> bool:
    """Enter a node in the table, unless its position is there."""
    key, mask = 0, len(table) - 1
    for card in range(_CARDS):
        key = key * 1_000_003 + wide(rows[node, card])
    slot = scramble(key) & mask
    while table[slot]:
        card = 0
        while card < _CARDS and rows[node, card] == rows[table[slot] - 1, card]:
            card += 1
        if card == _CARDS:
            return False
        slot = slot + 1 & mask
    table[slot] = node + 1
    return True


@compiled
def _visit(game: _Game, rows: Rows, nodes: _Nodes, table: Ints, queues: Ints) -> int:
    """Search on for a while, from the cheapest position that is waiting."""
    for _ in range(_BATCH // 10):
        while queues[game.cheapest] == 0:
            if game.cheapest == _PRICES - 1:
                return _LOST
            game.cheapest += 1
        parent = queues[game.cheapest] - 1
        queues[game.cheapest] = nodes[parent].next
        for index in range(_list_moves(game, rows[parent])):
            if game.nodes == len(rows):
                return _FULL
            for card in range(_NONE):
                rows[game.nodes, card] = rows[parent, card]
            node = nodes[game.nodes]
            node.parent, node.card, node.target = parent, game.moves[index, 0], game.moves[index, 1]
            node.depth = nodes[parent].depth + wide(node.target != _HOME)
            rows[game.nodes, node.card] = node.target
            price = _settle(game, rows[game.nodes])
            if _is_new(rows, table, game.nodes):
                game.nodes += 1
                if price == 0:
                    return _WON
                price = min(price + game.thrift * node.depth, _PRICES - 1)
                node.next, queues[price] = queues[price], game.nodes
                game.cheapest = min(game.cheapest, price)
    return _GOING


class CellSearch:
    def __init__(self, variant: Tableau, position: Position, budget: Budget) -> None:
        self.variant, self.position, self.budget = variant, position, budget
        # Seeded, so that a position always takes the same effort.
        self.chance = Random(0)  # noqa: S311
        self.wins: list[list[Play]] = []
        self.game = game = np.zeros(1, _GAME)[0]
        game["columns"], game["cells"] = len(variant.columns), len(variant.cells)
        game["ranks"] = [card.rank for card in PACK]
        game["needs"] = _HOME
        for under, over in variant.building.build.pairs:
            game["builds"][PACK.index(under), PACK.index(over)] = True
        for index, card in enumerate(PACK):
            if index % KING:
                needs = [index - 1, *map(PACK.index, Foundations.dependants(card))]
                game["needs"][index, : len(needs)] = needs

        self.root = np.full(_NONE, _HOME, np.uint8)
        for name in (*variant.columns, *variant.cells):
            under_next = _CELL if name in variant.cells else _TABLE
            for index in map(PACK.index, position.piles[name]):
                self.root[index], under_next = under_next, index

    def prove(self) -> list[Play]:
        """Winning plays. Raises `Lost` if there are none, and `Spent` if it cannot tell."""
        for attempt in count():
            limit = min(_FIRST_LIMIT * _GROWTH**attempt, _MOST_POSITIONS)
            if self._search(limit, _THRIFT, _JITTER if attempt else 0):
                break
        return self.wins[-1]

    def tidy(self) -> list[Play]:
        """The latest win, or a shorter one if a small search that counts its moves finds it."""
        with suppress(Spent):
            self._search(_FIRST_LIMIT, _TIDY_THRIFT, 0)
        return min(self.wins, key=len)

    def other_wins(self) -> Iterator[list[Play]]:
        """Wins from searches with other weights, until the budget is spent."""
        while True:
            thrift = self.chance.randint(_TIDY_THRIFT, _MOST_THRIFT)
            if self._search(_FIRST_LIMIT * 4, thrift, _JITTER):
                yield self.wins[-1]

    def _search(self, limit: int, thrift: int, jitter: float) -> bool:
        """Whether a win was found within `limit` positions. Raises `Lost`."""
        game = self.game
        game["weights"] = [each * (1 + self.chance.uniform(-jitter, jitter)) for each in _WEIGHTS]
        game["thrift"], game["nodes"], game["cheapest"] = thrift, 1, 0
        rows, nodes = np.empty((limit, _NONE), np.uint8), np.zeros(limit, _NODE)
        table = np.zeros(1 << (limit * 3 // 2).bit_length(), np.int32)
        queues = np.zeros(_PRICES, np.int32)
        rows[0], queues[0] = self.root, 1
        status = _GOING if _settle(game, rows[0]) else _WON
        _is_new(rows, table, 0)
        self.budget.spend(1)
        while status == _GOING:
            before = int(game["nodes"])
            status = _visit(game, rows, nodes, table, queues)
            self.budget.spend(int(game["nodes"]) - before)
        if status == _LOST:
            raise Lost
        if status == _WON:
            line, node = [], int(game["nodes"]) - 1
            while node:
                line.append((int(nodes[node]["card"]), int(nodes[node]["target"])))
                node = nodes[node]["parent"]
            self.wins.append(list(self._plays(line[::-1])))
        return status == _WON

    def _plays(self, line: list[tuple[int, int]]) -> Iterator[Play]:
        """The line as moves, with safe cards going home in the order that the board sends them."""
        position, steps = self.position, iter(line)
        while not position.is_won:
            safe = self.variant.safe_moves(position.piles)
            move = safe[0] if safe else self._move(position, *next(steps))
            position = apply(position, move).position
            yield move

    def _move(self, position: Position, index: int, target: int) -> Move:
        piles, card = position.piles, PACK[index]
        source = next(name for name, pile in piles.items() if card in pile)
        if target == _HOME:
            names = [name for name in FOUNDATIONS.names if FOUNDATIONS.follows(piles[name], card)]
        elif target < _TABLE:
            names = [name for name, pile in piles.items() if PACK[target] in pile]
        else:
            places = self.variant.cells if target == _CELL else self.variant.columns
            names = [name for name in places if not piles[name]]
        return Move(source, names[0], len(piles[source]) - piles[source].index(card))
