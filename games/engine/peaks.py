"""TriPeaks: free cards go to the waste, one rank up or down at a time."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import count
from typing import Any, ClassVar

from .actions import Move, Play
from .cards import KING, PACK, Card, Cards
from .messages import Message
from .policies.stock import WasteDeal
from .state import DONE, STOCK, WASTE, Draft, Piles, Position
from .tables import deal_table
from .variant import Variant

#: Every two cards that are a rank apart, King and Ace among them. A face-down card is in none.
ADJOINING: frozenset[tuple[Card, Card]] = frozenset(
    (a, b) for a in PACK for b in PACK if (a.rank - b.rank) % KING in (1, KING - 1)
)


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Peaks(Variant):
    free_rule: ClassVar[Message] = Message("not_free")
    waste_rule: ClassVar[Message] = Message("not_adjoining")
    source_rule: ClassVar[Message] = Message("peaks_only")

    peaks: int
    #: How many rows a peak has. Neighbouring peaks share a card of the last.
    height: int
    stock: WasteDeal
    peak_points: int

    @cached_property
    def offsets(self) -> tuple[tuple[int, ...], ...]:
        """For each row from the top, how many half cards from the left each of its cards lies."""
        base = self.height - 1
        return tuple(
            tuple(
                dict.fromkeys(
                    2 * (peak * base + index) + base - depth
                    for peak in range(self.peaks)
                    for index in range(depth + 1)
                )
            )
            for depth in range(self.height)
        )

    @cached_property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The places for cards, from the top row down."""
        numbers = count()
        return tuple(tuple(f"p{next(numbers)}" for _ in row) for row in self.offsets)

    @cached_property
    def covers(self) -> dict[str, tuple[str, ...]]:
        """For each place, those that must be cleared first."""
        names = {
            (depth, offset): name
            for depth, row in enumerate(self.rows)
            for offset, name in zip(self.offsets[depth], row, strict=True)
        }
        return {
            name: tuple(names[depth + 1, offset + by] for by in (-1, 1) if depth + 1 < self.height)
            for (depth, offset), name in names.items()
        }

    def free(self, piles: Piles) -> list[str]:
        """The places whose card nothing covers."""
        return [
            name
            for name, covers in self.covers.items()
            if piles[name] and not any(piles[cover] for cover in covers)
        ]

    def lay_out(self, deck: Cards) -> Piles:
        cards = iter(deck)
        piles: dict[str, Cards] = {
            name: (card.turned() if covers else card,)
            for (name, covers), card in zip(self.covers.items(), cards, strict=False)
        }
        first = next(cards)
        stock = tuple(card.turned() for card in cards)[::-1]
        return piles | {STOCK: stock, WASTE: (first,), DONE: ()}

    def refusal(self, position: Position, play: Play) -> Message | None:
        if not isinstance(play, Move):
            return self.stock.refusal(position)
        piles = position.piles
        if play.source not in self.covers:
            return self.source_rule
        if not piles[play.source]:
            return Message("no_card_there")
        if any(piles[cover] for cover in self.covers[play.source]):
            return self.free_rule
        fits = play == Move(play.source, WASTE) and self._fits(piles, play.source)
        return None if fits else self.waste_rule

    def perform(self, table: Draft, play: Play) -> None:
        if not isinstance(play, Move):
            self.stock.deal(table)
            table.streak = 0
            return
        table.shift(play.source, WASTE)
        table.streak += 1
        table.earned += table.streak + (self.peak_points if play.source in self.rows[0] else 0)
        for name in self.free(table.piles):
            table.turn_up(name)

    def moves(self, position: Position) -> Iterator[Move]:
        piles = position.piles
        return (Move(name, WASTE) for name in self.free(piles) if self._fits(piles, name))

    def runs(self, piles: Piles) -> int:
        return sum(not piles[name] for name in self.rows[0])

    @property
    def runs_to_win(self) -> int:
        return self.peaks

    def progress(self, piles: Piles) -> int:
        return sum(not piles[name] for name in self.covers)

    @property
    def progress_to_win(self) -> int:
        return len(self.covers)

    def deals_left(self, position: Position) -> int:
        return self.stock.deals_left(position.piles)

    def tables(self) -> dict[str, Any]:
        cards = sorted(set(self.cards))
        return {
            "kind": "peaks",
            "rows": self.rows,
            "offsets": self.offsets,
            "covers": self.covers,
            "follows": {a.code: [b.code for b in cards if (a, b) in ADJOINING] for a in cards},
            "waste_rule": self.waste_rule,
            "source_rule": self.source_rule,
            "peak_points": self.peak_points,
            "deal": deal_table(self.stock, len(self.lay_out(self.cards)[STOCK])),
            "scoring": asdict(self.scoring),
        }

    @staticmethod
    def _fits(piles: Piles, name: str) -> bool:
        return piles[WASTE][-1:] + piles[name] in ADJOINING
