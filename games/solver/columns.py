"""Solving a game of columns: which search runs when, and how wide."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count, cycle
from random import Random

from games.engine import Play, Position
from games.engine.tableau import Tableau

from .beam import Beam, widest
from .budget import Budget, Spent
from .exhaustive import exhaust, most_positions
from .packing import TURNING, pack, rules_for, unpack_line
from .playing import stock_size
from .shortening import shorter_lines
from .weights import weights_for

#: The first beam's width, by the number of suits in play.
_WIDTHS = {1: 16, 2: 30}
_HARD_WIDTH = 80
_WIDENING = 1.5
_JITTER = 0.2
_THRIFT, _SHORTENING_THRIFT = 1, 30
_FIRST_EXHAUSTIVE = 2_000


class ColumnSearch:
    def __init__(self, variant: Tableau, position: Position, budget: Budget) -> None:
        self.variant, self.budget = variant, budget
        self.rules, self.root = rules_for(variant), pack(variant, position)
        self.weights = cycle(weights_for(variant))
        self.width = _WIDTHS.get(len({card.suit for card in variant.cards}), _HARD_WIDTH)
        # Seeded, so that a position always takes the same effort.
        self.chance = Random(0)  # noqa: S311
        self.line: list[int] = []

    def prove(self) -> list[Play]:
        """Winning plays. Raises `Lost` if there are none, and `Spent` if it cannot tell."""
        self.line = next(filter(None, self._attempts()))
        return unpack_line(self.variant, self.line)

    def tidy(self) -> list[Play]:
        """The latest win, with as much of its wandering taken out as time allows."""
        with suppress(Spent):
            for line in shorter_lines(self.rules, self.root, self.line, self.budget):
                self.line = line
        return unpack_line(self.variant, self.line)

    def other_wins(self) -> Iterator[list[Play]]:
        """Wins from ever wider beams that count their moves, until the budget is spent."""
        while True:
            if line := self._beam(_JITTER, self.chance.randint(_THRIFT, _SHORTENING_THRIFT)):
                self.line = line
                yield self.tidy()

    def _attempts(self) -> Iterator[list[int] | None]:
        """Beams, and between them complete searches that grow with the effort spent on beams."""
        rules, most = self.rules, most_positions(self.root)
        # With rows still to deal there are nearly always too many positions to visit.
        early = rules["dealing"] < TURNING and stock_size(rules, self.root) > 2 * rules["columns"]
        share, limit, on_beams = 0.05 if early else 4, _FIRST_EXHAUSTIVE, 0
        for attempt in count():
            before = self.budget.effort
            yield self._beam(_JITTER if attempt else 0, _THRIFT)
            # A beam that found little to fill its width with is a sign of a small game.
            on_beams += max(self.budget.effort - before, self.width * 100)
            if limit and (attempt == 0 or on_beams * share >= limit):
                limit = min(max(limit, int(on_beams * share)), most)
                yield exhaust(rules, self.root, self.budget, limit=limit)
                limit = 0 if limit == most else min(limit * 4, most)

    def _beam(self, jitter: float, thrift: int) -> list[int] | None:
        next(self.weights).jittered(self.chance, jitter).write(self.rules)
        beam = Beam(self.rules, self.root, self.budget, width=self.width, thrift=thrift)
        self.width = min(int(self.width * _WIDENING), widest(self.root))
        return beam.search()
