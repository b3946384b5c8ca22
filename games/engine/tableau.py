"""Games played on columns, each one a value made of policies."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from .actions import Move, Play
from .cards import Cards
from .hints import tableau_hints
from .policies.building import Building
from .policies.goal import Runs
from .policies.layout import Layout
from .policies.stock import RowDeal
from .state import DONE, STOCK, Piles, Position, Table
from .tables import tableau_tables
from .variant import Variant


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Tableau(Variant):
    layout: Layout
    building: Building = field(default_factory=Building)
    #: Takes the place of `building` once there is nothing left to deal.
    late_building: Building | None = None
    stock: RowDeal = field(default_factory=RowDeal)
    goal: Runs = field(default_factory=Runs)

    @property
    def columns(self) -> tuple[str, ...]:
        return self.layout.names

    def building_in(self, piles: Piles) -> Building:
        return self.late_building if self.late_building and not piles[STOCK] else self.building

    def lay_out(self, deck: Cards) -> Piles:
        cards = iter(deck)
        piles = self.layout.deal(cards)
        return piles | {STOCK: tuple(card.turned() for card in cards)[::-1], DONE: ()}

    def refusal(self, position: Position, play: Play) -> str | None:
        if isinstance(play, Move):
            return self._move_refusal(position.piles, play)
        return self.stock.refusal(position.piles, self.columns)

    def perform(self, table: Table, play: Play) -> None:
        if isinstance(play, Move):
            table.shift(play.source, play.target, play.count)
        else:
            self.stock.deal(table, self.columns)
        # One run leaving can uncover another, or allow one elsewhere to leave.
        while any([self._settle(table, column) for column in self.columns]):
            pass

    def moves(self, position: Position) -> Iterator[Move]:
        piles = position.piles
        building = self.building_in(piles)
        for source in self.columns:
            for count in range(1, building.liftable(piles[source]) + 1):
                card = piles[source][-count]
                for target in self.columns:
                    if target != source and building.takes(piles[target], card):
                        yield Move(source, target, count)

    def runs(self, piles: Piles) -> int:
        return self.goal.count(piles)

    @property
    def runs_to_win(self) -> int:
        return self.goal.needed(self.cards)

    def deals_left(self, position: Position) -> int:
        return self.stock.deals_left(position.piles, self.columns)

    def hints(self, seen: Position) -> list[Play]:
        return tableau_hints(self, seen)

    def tables(self) -> dict[str, Any]:
        return tableau_tables(self)

    def _move_refusal(self, piles: Piles, move: Move) -> str | None:
        if move.source not in self.columns or move.target not in self.columns:
            return "Cards move from one column to another."
        if move.source == move.target:
            return "Those cards are already there."
        source, target = piles[move.source], piles[move.target]
        if not 1 <= move.count <= len(source):
            return "That column does not have so many cards."
        building = self.building_in(piles)
        if move.count > building.liftable(source):
            return building.lift_rule
        if not building.takes(target, source[-move.count]):
            return building.build_rule if target else building.space.value
        return None

    def _settle(self, table: Table, column: str) -> bool:
        """Turn up an uncovered card, and say whether a run left the column."""
        cards = table.piles[column]
        if cards and not cards[-1].face_up:
            table.flip(column)
            table.earned += self.scoring.flip
        return self.goal.collect(table, column)
