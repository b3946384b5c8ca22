"""Pyramid: a game of pairs, with no columns."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from itertools import permutations
from typing import Any, ClassVar

from .actions import Move, Play
from .cards import KING, Cards
from .messages import Message
from .policies.stock import WasteDeal
from .state import DONE, STOCK, WASTE, Draft, Piles, Position
from .tables import codes_of_rank, deal_table
from .variant import Variant


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Pyramid(Variant):
    free_rule: ClassVar[Message] = Message("not_free")
    pair_rule: ClassVar[Message] = Message("not_a_pair")

    stock: WasteDeal
    match_points: int
    #: For clearing each row, from the base to the peak.
    row_points: tuple[int, ...]

    @cached_property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The places for cards, from the peak down."""
        return tuple(
            tuple(f"p{row * (row + 1) // 2 + index}" for index in range(row + 1))
            for row in range(len(self.row_points))
        )

    @cached_property
    def covers(self) -> dict[str, tuple[str, ...]]:
        """For each pile that can be played from, the places that must be cleared first."""
        places = {
            name: below[index : index + 2]
            for row, below in zip(self.rows, (*self.rows[1:], ()), strict=True)
            for index, name in enumerate(row)
        }
        return places | {STOCK: (), WASTE: ()}

    def free(self, piles: Piles) -> list[str]:
        """The piles whose last card can be played."""
        return [
            name
            for name, covers in self.covers.items()
            if piles[name] and not any(piles[cover] for cover in covers)
        ]

    def lay_out(self, deck: Cards) -> Piles:
        cards = iter(deck)
        piles: dict[str, Cards] = {name: (next(cards),) for row in self.rows for name in row}
        shown = next(cards)
        hidden = [card.turned() for card in cards]
        return piles | {STOCK: (*reversed(hidden), shown), WASTE: (), DONE: ()}

    def refusal(self, position: Position, play: Play) -> Message | None:
        if not isinstance(play, Move):
            return self.stock.refusal(position)
        piles, names = position.piles, self.leaving(play)
        if not all(name in self.covers and piles[name] for name in names):
            return Message("no_card_there")
        if play.count != 1 or play.source == play.target:
            return self.pair_rule
        if any(piles[cover] for name in names for cover in self.covers[name]):
            return self.free_rule
        return None if sum(piles[name][-1].rank for name in names) == KING else self.pair_rule

    def perform(self, table: Draft, play: Play) -> None:
        if isinstance(play, Move):
            cleared = self.runs(table.piles)
            for name in self.leaving(play):
                table.shift(name, DONE)
            bonus = sum(self.row_points[cleared : self.runs(table.piles)])
            table.earned += self.match_points + bonus
        else:
            self.stock.deal(table)
        table.turn_up(STOCK)

    @staticmethod
    def leaving(move: Move) -> tuple[str, ...]:
        """The piles that `move` takes a card from: two for a pair, one for a King."""
        return (move.source,) if move.target == DONE else (move.source, move.target)

    def moves(self, position: Position) -> Iterator[Move]:
        ranks = {name: position.piles[name][-1].rank for name in self.free(position.piles)}
        yield from (Move(name, DONE) for name, rank in ranks.items() if rank == KING)
        yield from (Move(a, b) for a, b in permutations(ranks, 2) if ranks[a] + ranks[b] == KING)

    def runs(self, piles: Piles) -> int:
        return sum(not any(piles[name] for name in row) for row in self.rows)

    @property
    def runs_to_win(self) -> int:
        return len(self.rows)

    def progress(self, piles: Piles) -> int:
        return sum(not piles[name] for row in self.rows for name in row)

    @property
    def progress_to_win(self) -> int:
        return sum(map(len, self.rows))

    def deals_left(self, position: Position) -> int:
        return self.stock.deals_left(position.piles)

    def tables(self) -> dict[str, Any]:
        cards = sorted(set(self.cards))
        return {
            "kind": "pyramid",
            "rows": self.rows,
            "covers": self.covers,
            "pairs": {a.code: codes_of_rank(KING - a.rank, cards) for a in cards},
            "singles": codes_of_rank(KING, cards),
            "free_rule": self.free_rule,
            "pair_rule": self.pair_rule,
            "match_points": self.match_points,
            "row_points": self.row_points,
            "deal": deal_table(self.stock, len(self.lay_out(self.cards)[STOCK])),
            "scoring": asdict(self.scoring),
        }
