"""Solving Pyramid, by a complete depth-first search.

A position is one number, so the record of those visited is exact. Its low bits say which cards
remain: the pyramid's places, then the talon (the waste and the stock) in dealing order. Above them
are the place in the talon where the stock begins, and the turnovers.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Annotated, Any

import numpy as np

from games.compiling import Longs, compiled, one, record, wide
from games.engine import Move, Play, Position, StockDeal
from games.engine.cards import KING
from games.engine.pyramid import Pyramid
from games.engine.state import DONE, STOCK, WASTE

from .budget import MEMORY, Budget, Spent
from .comparing import scramble
from .exhaustive import Lost

_CURSOR, _TURNOVERS = 52, 58
_CARDS = (1 << _CURSOR) - 1
_DEEPEST, _MOST_PLAYS = 256, 48
_GOING, _WON, _LOST = range(3)
_BATCH = 20_000
#: Tables of visited positions, tried in turn. Most games fit the first, which is quick to clear.
_TABLE_SIZES = (1 << 18, 1 << (MEMORY // 8).bit_length() - 1)

_GAME = record(
    __file__,
    places="i8",
    size="i8",
    turnovers="i8",
    ranks=("i8", _CURSOR),
    covers=("i8", _CURSOR),
    # The cards that each could ever leave with: they total 13, and neither lies over the other.
    partners=("i8", _CURSOR),
    free=("i8", _CURSOR),
    depth="i8",
    visited="i8",
    path=("i8", _DEEPEST),
    untried=("i8", _DEEPEST),
    children=("i8", (_DEEPEST, _MOST_PLAYS)),
)
_Game = Annotated[Any, one(_GAME)]


@compiled
def _state(game: _Game, cards: int, cursor: int, turnovers: int) -> int:
    while cursor < game.size and not cards >> cursor & 1:
        cursor += 1
    return cards | cursor << _CURSOR | turnovers << _TURNOVERS


@compiled
def list_children(game: _Game, state: int, depth: int) -> int:
    """Put in `game.children[depth]` the position after each legal play, the likeliest last."""
    cards, cursor, turnovers = state & _CARDS, state >> _CURSOR & 63, state >> _TURNOVERS
    waste = cursor - 1
    while waste >= game.places and not cards >> waste & 1:
        waste -= 1
    n = free = 0
    if cursor < game.size:
        game.children[depth, 0] = _state(game, cards, cursor + 1, turnovers)
        n = 1
    elif waste >= game.places and turnovers < game.turnovers:
        game.children[depth, 0] = _state(game, cards, game.places, turnovers + 1)
        n = 1
    for card in range(game.size - 1, -1, -1):
        exposed = card < game.places or card in (cursor, waste)
        if not exposed or not cards >> card & 1 or cards & game.covers[card]:
            continue
        game.free[free] = card
        free += 1
        for index in range(free):
            other = game.free[index]
            if game.ranks[card] + (game.ranks[other] if other != card else 0) == KING:
                left = cards & ~(1 << card | 1 << other)
                game.children[depth, n] = _state(game, left, cursor, turnovers)
                n += 1
    return n


@compiled
def _is_stranded(game: _Game, state: int) -> bool:
    """Whether some card of the pyramid has nothing left that it could leave with."""
    stranded = False
    for card in range(game.places):
        stranded |= (state >> card & 1 != 0) & (state & game.partners[card] == 0)
    return stranded


@compiled
def _is_new(game: _Game, table: Longs, state: int) -> bool:
    """Enter a position, unless it has been met with at least as many passes to come."""
    mask, layout = len(table) - 1, (1 << _TURNOVERS) - 1
    slot = scramble(scramble(state & layout)) & mask
    while table[slot] and (table[slot] ^ state) & layout:
        slot = slot + 1 & mask
    if table[slot] and table[slot] <= state:
        return False
    game.visited += wide(table[slot] == 0)
    table[slot] = state
    return True


@compiled
def _descend(game: _Game, table: Longs) -> int:
    for _ in range(_BATCH):
        while game.untried[game.depth] == 0:
            if game.depth == 0:
                return _LOST
            game.depth -= 1
        game.untried[game.depth] -= 1
        state = game.children[game.depth, game.untried[game.depth]]
        if not _is_stranded(game, state) and _is_new(game, table, state):
            game.depth += 1
            game.path[game.depth] = state
            if state & (1 << game.places) - 1 == 0:
                return _WON
            game.untried[game.depth] = list_children(game, state, game.depth)
    return _GOING


class PairSearch:
    def __init__(self, variant: Pyramid, position: Position, budget: Budget) -> None:
        piles, self.budget = position.piles, budget
        self.places = [name for row in variant.rows for name in row]
        talon = piles[WASTE] + piles[STOCK][::-1]
        ranks = [piles[name][-1].rank if piles[name] else 0 for name in self.places]
        ranks += [card.rank for card in talon]

        self.game = game = np.zeros(1, _GAME)[0]
        game["places"], game["size"] = len(self.places), len(ranks)
        game["turnovers"] = variant.stock.turnovers
        game["ranks"][: len(ranks)] = ranks
        covers = [0] * len(ranks)
        for place, name in reversed(list(enumerate(self.places))):
            for cover in map(self.places.index, variant.covers[name]):
                covers[place] |= 1 << cover | covers[cover]
        game["covers"][: len(ranks)] = covers
        for card, rank in enumerate(ranks):
            game["partners"][card] = sum(
                1 << other
                for other in range(len(ranks))
                if rank + (ranks[other] if other != card else 0) == KING
                and not (covers[card] >> other & 1 or covers[other] >> card & 1)
            )
        cards = sum(1 << card for card, rank in enumerate(ranks) if rank)
        self.root = _state(game, cards, len(self.places) + len(piles[WASTE]), position.turnovers)
        self.path: list[int] = []

    def prove(self) -> list[Play]:
        """Winning plays. Raises `Lost` if there are none, and `Spent` if it cannot tell."""
        for size in _TABLE_SIZES:
            if self._search(size):
                return self._plays()
        raise Spent

    def tidy(self) -> list[Play]:
        """The latest win, or one that needs fewer passes if a short search finds it."""
        with suppress(Lost, Spent):
            while self._save_a_pass() and self._search(_TABLE_SIZES[0]):
                pass
        return self._plays()

    def other_wins(self) -> Iterator[list[Play]]:
        with suppress(Lost):
            while self._save_a_pass():
                yield self.prove()

    def play_between(self, before: int, after: int) -> Play:
        cursor = before >> _CURSOR & 63
        names = [
            self.places[card] if card < len(self.places) else STOCK if card == cursor else WASTE
            for card in range(_CURSOR)
            if (before ^ after) >> card & 1
        ]
        return Move(names[0], names[1] if names[1:] else DONE) if names else StockDeal()

    def _plays(self) -> list[Play]:
        return [self.play_between(*step) for step in pairwise(self.path)]

    def _save_a_pass(self) -> bool:
        """Allow one turnover fewer than the latest win took, if it took any."""
        self.game["turnovers"] = allowed = (self.path[-1] >> _TURNOVERS) - 1
        return allowed >= self.root >> _TURNOVERS

    def _search(self, size: int) -> bool:
        """Whether a win was found before a table of that size filled. Raises `Lost`."""
        game, table = self.game, np.zeros(size, np.int64)
        game["depth"], game["visited"], game["path"][0] = 0, 0, self.root
        game["untried"][0] = list_children(game, self.root, 0)
        status = _GOING
        while status == _GOING and game["visited"] + _BATCH < size * 0.85:
            before = int(game["visited"])
            status = _descend(game, table)
            self.budget.spend(int(game["visited"]) - before)
        if status == _LOST:
            raise Lost
        if status == _WON:
            self.path = game["path"][: game["depth"] + 1].tolist()
        return status == _WON
