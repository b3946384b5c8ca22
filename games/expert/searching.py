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
from .levels import LEVELS
from .model import Model, shipped
from .reading import COLUMNS

#: In logits: how much better than turning a card a deal must look.
_PATIENCE = 0.15
#: The network's own opinion of an option counts for this many samples.
_PRIOR_SAMPLES = 6
#: With fewer samples of each option in a round, chance would decide.
_FEWEST_SAMPLES = 8


class _Trial(NamedTuple):
    """How the best options are tried out."""

    options: int
    #: Beyond this logit, either way, they are not tried out.
    undecided: float
    #: The positions to spend in all, as a multiple of the effort, and on each sample.
    share: float
    positions: int
    #: Of each option, in a round. More would add little.
    most_samples: int


class _Care(NamedTuple):
    """How much trouble is taken at one level."""

    #: Options further than this from the best, in logits, are not tried out. High logits are less
    #: exact, so above 2 it grows with them.
    within: float
    before_a_turn: _Trial
    before_a_deal: _Trial


_MOST_OPTIONS = 16
_USUAL = _Care(
    0.4,
    _Trial(options=3, undecided=3, share=0.8, positions=200, most_samples=24),
    _Trial(options=_MOST_OPTIONS, undecided=6, share=6.5, positions=150, most_samples=128),
)
#: One suit is nearly always won, so the games that it loses were lost from good positions.
_ONE_SUIT = _Care(
    0.6,
    _USUAL.before_a_turn._replace(options=6, undecided=6, share=2.2),
    _USUAL.before_a_deal._replace(undecided=9, share=13),
)
_CARE = dict(zip(LEVELS, (_ONE_SUIT, _USUAL, _USUAL), strict=True))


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
        self._search, self._weights = allocate(SEARCH)
        self._level: int | None = None
        self._search["patience"] = _PATIENCE
        self._game = np.zeros(1, GAME)
        self._options = np.zeros(_MOST_OPTIONS, OPTION)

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

    def choose(self, position: Position, effort: int, deadline: float = math.inf) -> Choice:
        value = self.value(position, effort)
        within = _CARE[position.variant.slug].within * max(1, value / 2)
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
        """Successive halving: try every option on the same samples, and drop the worse half."""
        care = _CARE[position.variant.slug]
        trial = care.before_a_deal if options[0]["then_deal"] else care.before_a_turn
        budget = int(effort * trial.share) // trial.positions
        count = min(len(options), trial.options)
        while count > 1 and budget < _FEWEST_SAMPLES * count * _rounds(count):
            count -= 1
        if count == 1 or abs(options[0]["value"]) > trial.undecided:
            return 0
        if trial is care.before_a_turn:
            # Only the moves up to the first card are binding, so go on from there.
            for option in options[:count]:
                after = position
                for play in _plays(option):
                    after = apply(after, play).position
                _write_view(option["table"], after, after)

        alive, totals, samples = list(range(count)), np.zeros(count), 0
        while len(alive) > 1:
            more = min(budget // _rounds(count) // len(alive), trial.most_samples)
            first, samples = samples, samples + more
            for i in alive:
                if monotonic() > deadline:
                    return alive[0]
                totals[i] += try_out(
                    self._search, self._game, options[i:], first, samples, trial.positions
                )
            means = np.clip(totals / samples, 1e-6, 1 - 1e-6)
            scores = samples * np.log(means / (1 - means))
            scores += _PRIOR_SAMPLES * options["value"][:count]
            alive = sorted(alive, key=scores.__getitem__, reverse=True)[: (len(alive) + 1) // 2]
        return alive[0]


def _rounds(options: int) -> int:
    return (options - 1).bit_length()


def _plays(option: Any) -> tuple[Play, ...]:
    line = option["line"][: option["line_length"]].tolist()
    moves = [Move(COLUMNS[source], COLUMNS[target], count) for source, target, count in line]
    return (*moves, StockDeal()) if option["then_deal"] else tuple(moves)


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
