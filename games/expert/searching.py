"""Driving the compiled search: positions go in, and a value and a line come out."""

import math
from collections import Counter
from time import monotonic
from typing import Any, NamedTuple

import numpy as np

from games.compiling import compile_package
from games.engine import Card, Move, Play, Position, StockDeal
from games.engine.cards import SUITS
from games.engine.state import DONE, STOCK

from . import kernels
from .kernels.lookahead import list_options, try_out
from .kernels.records import GAME, OPTION, SEARCH, allocate
from .kernels.search import LOST, WON, plan
from .levels import LEVELS
from .model import Model, shipped
from .reading import COLUMNS

#: In logits: how much better than turning a card a deal must look.
_PATIENCE = 0.15
#: Options further than this from the best, in logits, are not tried out.
_WITHIN = 0.4
#: Beyond this logit the game is all but decided, and trying options out would change little.
_DECIDED = 5.0
#: The network's own opinion of an option counts for this many samples.
_PRIOR_SAMPLES = 12
_POSITIONS_A_SAMPLE = 200
#: How many options are tried out, and on how many times the positions of the search itself.
_BEFORE_A_TURN, _BEFORE_A_DEAL = (4, 2), (16, 16)


class Choice(NamedTuple):
    #: The best logit that the search found.
    value: float
    #: Up to the next play that shows a card or, with the stock empty, finishes a run.
    plays: tuple[Play, ...]


def warm_up() -> None:
    """Compile the expert, or load it from Numba's cache. Later calls cost nothing."""
    compile_package(kernels.__name__)


class Searcher:
    """The memory for one search at a time. Give it only positions whose unseen cards are blanks."""

    def __init__(self, model: Model | None = None) -> None:
        warm_up()
        self.model = model or shipped()
        self._search, weights = allocate(SEARCH)
        weights[:] = self.model.weights
        self._search["patience"] = _PATIENCE
        self._game = np.zeros(1, GAME)
        self._options = np.zeros(_BEFORE_A_DEAL[0], OPTION)

    def chance(self, position: Position, value: float) -> float:
        if value in (WON, LOST):
            return float(value == WON)
        return self.model.chance(LEVELS.index(position.variant.slug), value, deals_left(position))

    def value(self, position: Position, effort: int, *, since: Position | None = None) -> float:
        """The best logit in reach. `since` is an earlier position whose search to compare with."""
        _write_view(self._search["table"][0], position, since or position)
        plan(self._search, effort)
        return float(self._search["value"][0])

    def value_of_dealing(self, position: Position) -> float:
        self.value(position, 0)
        return float(self._search["nodes"][0, 0]["stop"]) - _PATIENCE

    def choose(self, position: Position, effort: int, deadline: float = math.inf) -> Choice:
        value = self.value(position, effort)
        options = self._options[: list_options(self._search, self._options, _WITHIN)]
        if not len(options):
            return Choice(LOST, ())
        best = options[self._best(options, effort, deadline) if abs(value) < _DECIDED else 0]
        line = best["line"][: best["line_length"]].tolist()
        moves = [Move(COLUMNS[source], COLUMNS[target], count) for source, target, count in line]
        return Choice(value, (*moves, StockDeal()) if best["then_deal"] else tuple(moves))

    def _best(self, options: Any, effort: int, deadline: float) -> int:
        """Successive halving: try every option on the same samples, and drop the worse half."""
        most, share = _BEFORE_A_DEAL if options[0]["then_deal"] else _BEFORE_A_TURN
        alive = list(range(min(most, len(options))))
        samples_a_round = effort * share // _POSITIONS_A_SAMPLE // round(math.log2(most))
        totals, samples = np.zeros(len(alive)), 0
        while len(alive) > 1 and samples_a_round >= 4 * len(alive):
            first, samples = samples, samples + samples_a_round // len(alive)
            for i in alive:
                if monotonic() > deadline:
                    return alive[0]
                totals[i] += try_out(
                    self._search, self._game, options[i:], first, samples, _POSITIONS_A_SAMPLE
                )
            means = np.clip(totals / samples, 1e-4, 1 - 1e-4)
            scores = samples * np.log(means / (1 - means))
            scores += _PRIOR_SAMPLES * options["value"][: len(totals)]
            alive = sorted(alive, key=scores.__getitem__, reverse=True)[: (len(alive) + 1) // 2]
        return alive[0]


def deals_left(position: Position) -> int:
    return len(position.piles[STOCK]) // len(COLUMNS)


def code(card: Card) -> int:
    return 16 * SUITS.index(card.suit) + card.rank


def _write_view(view: Any, position: Position, since: Position) -> None:
    """A blank that has been turned up is written as a card about to turn."""
    columns = [position.piles[name] for name in COLUMNS]
    shown = [[code(card) for card in column if card.rank] for column in columns]
    cards = [card for column in shown for card in column]
    view["cards"][: len(cards)] = cards
    view["sizes"] = [len(column) for column in shown]
    view["hidden"] = [len(column) for column in columns] - view["sizes"]

    seen = Counter(card for name in COLUMNS for card in since.piles[name] if card.rank)
    unseen = Counter(since.variant.cards) - seen - Counter(since.piles[DONE])
    for field, counts in (("seen", seen), ("unseen", unseen)):
        view[field] = 0
        view[field][[code(card) for card in counts]] = list(counts.values())
    view["level"], view["deals"] = LEVELS.index(position.variant.slug), deals_left(position)
    view["runs"], view["finished"] = position.runs, position.runs - since.runs
