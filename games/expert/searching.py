"""Driving the compiled search: positions go in, and a value and a line come out."""

import math
from collections import Counter
from time import monotonic
from typing import Any, NamedTuple

import numpy as np

from games.compiling import compile_package
from games.engine import Card, Move, Play, Position, StockDeal, apply
from games.engine.cards import SUITS
from games.engine.state import DONE, STOCK

from . import kernels
from .kernels.lookahead import list_options, try_out
from .kernels.records import GAME, OPTION, SEARCH, allocate
from .kernels.search import LOST, WON, plan
from .levels import FULL_EFFORT, LEVELS
from .model import Model, shipped
from .reading import COLUMNS
from .rounds import MOST_OPTIONS, try_out_for

#: In logits: how much better than turning a card a deal must look.
_PATIENCE = 0.15
#: Options further than this from the best, in logits, are not tried out. High logits are less
#: exact, so above 2 it grows with them.
_WITHIN = 1.0
#: Beyond these logits the game is as good as lost or won, and nothing is tried out.
_HOPELESS, _CERTAIN = -4.0, 6.0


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

    def __init__(self, model: Model | None = None, *, one_game: bool = False) -> None:
        """The choices of `one_game` share its work. Otherwise each is made as if it came first."""
        warm_up()
        self.model = model or shipped()
        self._search, self._weights = allocate(SEARCH)
        self._level: int | None = None
        self._search["patience"] = _PATIENCE
        self._game = np.zeros(1, GAME)
        self._options = np.zeros(MOST_OPTIONS, OPTION)
        self._one_game = one_game

    @property
    def work(self) -> int:
        return int(self._search["work"][0])

    def chance(self, position: Position, value: float) -> float:
        if value in (WON, LOST):
            return float(value == WON)
        return self.model.chance(LEVELS.index(position.variant.slug), value, deals_left(position))

    def value(self, position: Position, effort: int, *, since: Position | None = None) -> float:
        """The best logit in reach. `since` is an earlier position whose search to compare with."""
        if (level := LEVELS.index(position.variant.slug)) != self._level:
            self._level, self._weights[:] = level, self.model.weights[level]
        _write_view(self._search["table"][0], position, since or position)
        plan(self._search, effort)
        return float(self._search["value"][0])

    def value_of_dealing(self, position: Position) -> float:
        self.value(position, 0)
        return float(self._search["nodes"][0, 0]["stop"]) - _PATIENCE

    def best_line(self, position: Position, effort: int) -> Choice:
        """The search's own choice, with nothing tried out."""
        return Choice(self.value(position, effort), _plays(self._search[0]))

    def choose(self, position: Position, effort: int, deadline: float = math.inf) -> Choice:
        value = self.value(position, effort)
        within = _WITHIN * max(1, value / 2)
        options = self._options[: list_options(self._search, self._options, within)]
        if not len(options):
            return Choice(LOST, ())
        # A turn and a deal show different cards, so samples cannot compare the two fairly.
        options = options[options["then_deal"] == options[0]["then_deal"]]
        return Choice(value, _plays(options[self._try_out(position, options, effort, deadline)]))

    def options(self, position: Position, effort: int) -> list[Choice]:
        """The search's best places to stop, however poor, best first. None is tried out."""
        self.value(position, effort)
        options = self._options[: list_options(self._search, self._options, WON - LOST)]
        return [Choice(float(option["value"]), _plays(option)) for option in options]

    def _try_out(self, position: Position, options: Any, effort: int, deadline: float) -> int:
        """Successive halving: try the options on the same samples, and keep ever fewer."""
        is_deal, value = options[0]["then_deal"], float(options[0]["value"])
        if not _HOPELESS < value < _CERTAIN:
            return 0
        began = self.work
        prior, rounds, work = try_out_for(
            position.variant.slug, is_deal, deals_left(position), value, began * self._one_game
        )

        alive, samples = list(range(len(options))), 0
        totals = prior / (1 + np.exp(-options["value"]))
        for each in rounds:
            if self.work - began >= work:
                break
            alive = alive[: max(1, each.options * effort // FULL_EFFORT)]
            for i in alive:
                if len(alive) == 1 or monotonic() > deadline:
                    return alive[0]
                if not (is_deal or samples):
                    # Only the moves up to the first card are binding, so go on from there.
                    _write_columns(options[i]["table"], _after(position, _plays(options[i])))
                chances = try_out(
                    self._search,
                    self._game,
                    options[i:],
                    samples,
                    samples + each.samples,
                    each.positions,
                    each.turns,
                )
                totals[i] += chances * each.positions / rounds[0].positions
            samples += each.samples
            alive.sort(key=totals.__getitem__, reverse=True)
        return alive[0]


def _after(position: Position, plays: tuple[Play, ...]) -> Position:
    for play in plays:
        position = apply(position, play).position
    return position


def _plays(option: Any) -> tuple[Play, ...]:
    line = option["line"][: option["line_length"]].tolist()
    moves = [Move(COLUMNS[source], COLUMNS[target], count) for source, target, count in line]
    return (*moves, StockDeal()) if option["then_deal"] else tuple(moves)


def deals_left(position: Position) -> int:
    return len(position.piles[STOCK]) // len(COLUMNS)


def code(card: Card) -> int:
    return 16 * SUITS.index(card.suit) + card.rank


def _write_columns(view: Any, position: Position) -> None:
    """A blank that has been turned up is written as a card about to turn."""
    columns = [position.piles[name] for name in COLUMNS]
    shown = [[code(card) for card in column if card.rank] for column in columns]
    cards = [card for column in shown for card in column]
    view["cards"][: len(cards)] = cards
    view["sizes"] = [len(column) for column in shown]
    view["hidden"] = [len(column) for column in columns] - view["sizes"]
    view["runs"] = position.runs


def _write_view(view: Any, position: Position, since: Position) -> None:
    _write_columns(view, position)
    seen = Counter(card for name in COLUMNS for card in since.piles[name] if card.rank)
    unseen = Counter(since.variant.cards) - seen - Counter(since.piles[DONE])
    for field, counts in (("seen", seen), ("unseen", unseen)):
        view[field] = 0
        view[field][[code(card) for card in counts]] = list(counts.values())
    view["level"], view["deals"] = LEVELS.index(position.variant.slug), deals_left(position)
    view["finished"] = position.runs - since.runs
