"""Games played on columns, each one a value made of policies."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from .actions import Move, Play
from .cards import Cards
from .messages import Message
from .policies.building import Building
from .policies.goal import Foundations, Goal, Runs
from .policies.layout import Layout
from .policies.sides import FOUNDATIONS, Kind, Side
from .policies.stock import RowDeal, Stock
from .state import DONE, STOCK, WASTE, Draft, Piles, Position
from .tables import building_table, deal_table, foundations_table, run_table, safe_table, side_table
from .variant import Variant


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Tableau(Variant):
    layout: Layout
    building: Building = field(default_factory=Building)
    #: Takes the place of `building` once there is nothing left to deal.
    late_building: Building | None = None
    stock: Stock = field(default_factory=RowDeal)
    goal: Goal = field(default_factory=Runs)
    #: Somewhere to put cards aside.
    reserve: Side | None = None
    #: A space fills itself from the first of these piles that has a card.
    refills: tuple[str, ...] = ()
    #: The board sends safe cards to the foundations unasked. Those are moves like any other.
    sends_home: bool = False

    @property
    def columns(self) -> tuple[str, ...]:
        return self.layout.names

    @cached_property
    def sides(self) -> dict[str, Side]:
        """The piles beside the columns that cards are played from, by name."""
        sides = (*self.stock.sides, self.reserve, *self.goal.sides)
        return {name: side for side in sides if side for name in side.names}

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """Every pile that a move can name."""
        sides = {name: side.kind for name, side in self.sides.items()}
        return dict.fromkeys(self.columns, Kind.COLUMN) | sides

    @cached_property
    def cells(self) -> tuple[str, ...]:
        return tuple(name for name, kind in self.kinds.items() if kind is Kind.CELL)

    def room(self, piles: Piles, target: str) -> int:
        """The most cards that can move together to a column."""
        if not self.building_in(piles).needs_room:
            return len(self.cards)
        spaces = sum(not piles[name] for name in self.columns if name != target)
        return (1 + sum(not piles[name] for name in self.cells)) << spaces

    def safe_moves(self, piles: Piles) -> list[Move]:
        """The moves home that give nothing up, in the board's order: the lowest card first."""
        moves = []
        for source in (*self.columns, *self.cells):
            for card in piles[source][-1:]:
                homes = [f for f in FOUNDATIONS.names if FOUNDATIONS.follows(piles[f], card)]
                if homes and Foundations.is_spare(piles, card):
                    moves.append(Move(source, homes[0]))
        return sorted(moves, key=lambda move: len(piles[move.target]))

    def automatic_moves(self, piles: Piles) -> list[Move]:
        return self.safe_moves(piles) if self.sends_home else []

    def building_in(self, piles: Piles) -> Building:
        return self.late_building if self.late_building and not piles[STOCK] else self.building

    def lay_out(self, deck: Cards) -> Piles:
        cards = iter(deck)
        piles = self.layout.deal(cards)
        piles[STOCK] = tuple(card.turned() for card in cards)[::-1]
        return piles | dict.fromkeys([*self.sides, DONE], ())

    def refusal(self, position: Position, play: Play) -> Message | None:
        if isinstance(play, Move):
            piles = position.piles
            return self._lift_refusal(piles, play) or self._drop_refusal(piles, play)
        return self.stock.refusal(position, self.columns)

    def perform(self, table: Draft, play: Play) -> None:
        before = dict(table.piles)
        if isinstance(play, Move):
            table.shift(play.source, play.target, play.count)
            if play.source == WASTE and play.target in self.columns:
                table.earned += self.scoring.waste_to_column
            if play.target not in FOUNDATIONS.names:
                table.earned -= self.scoring.rearranging_cost
        else:
            self.stock.deal(table, self.columns)
        # One run leaving can uncover another, or allow one elsewhere to leave.
        while any([self._settle(table, column) for column in self.columns]):
            pass
        self.refill(table)
        table.earned += self.goal.earned(before, table.piles, self.columns)

    def refill(self, table: Draft) -> None:
        """Let the spaces fill themselves, from left to right."""
        for source in self.refills:
            for column in self.columns:
                if table.piles[source] and not table.piles[column]:
                    table.deal_to(column, source)

    def moves(self, position: Position) -> Iterator[Move]:
        piles = position.piles
        building = self.building_in(piles)
        for source, kind in self.kinds.items():
            if source in self.sides and self.sides[source].keeps:
                continue
            pile = piles[source]
            most = building.liftable(pile) if kind is Kind.COLUMN else min(len(pile), 1)
            for count in range(1, most + 1):
                for target in self.columns:
                    fits = target != source and building.takes(piles[target], pile[-count])
                    if fits and count <= self.room(piles, target):
                        yield Move(source, target, count)
                for target, side in self.sides.items():
                    if side.takes(piles[target], pile[-count:], kind):
                        yield Move(source, target, count)

    def runs(self, piles: Piles) -> int:
        return self.goal.count(piles, self.columns)

    @cached_property
    def runs_to_win(self) -> int:
        return self.goal.needed(self.cards)

    def progress(self, piles: Piles) -> int:
        return self.goal.progress(piles, self.columns)

    def may_hide_a_run(self, piles: Piles) -> bool:
        return any(self.goal.may_hide_a_run(piles[name]) for name in self.columns)

    def deals_left(self, position: Position) -> int:
        return self.stock.deals_left(position.piles, self.columns)

    def tables(self) -> dict[str, Any]:
        cards = sorted(set(self.cards))
        late, goal, sides = self.late_building, self.goal, dict.fromkeys(self.sides.values())
        return {
            "kind": "tableau",
            "columns": self.columns,
            "building": building_table(self.building, cards),
            "late_building": building_table(late, cards) if late else None,
            "sides": [side_table(side, self.kinds, cards) for side in sides],
            "refills": self.refills,
            "deal": deal_table(self.stock, len(self.lay_out(self.cards)[STOCK])),
            "run": None if isinstance(goal, Foundations) else run_table(goal, cards),
            "foundations": foundations_table(goal) if isinstance(goal, Foundations) else None,
            "safe": safe_table(cards) if self.sends_home else None,
            "scoring": asdict(self.scoring),
        }

    def _lift_refusal(self, piles: Piles, move: Move) -> Message | None:
        if move.source not in self.kinds:
            return Message("not_a_source")
        source = piles[move.source]
        if not 1 <= move.count <= len(source):
            return Message("too_few_cards")
        if side := self.sides.get(move.source):
            if side.keeps:
                return Message("stays_home")
            return Message("last_card_only") if move.count > 1 else None
        building = self.building_in(piles)
        return building.lift_rule if move.count > building.liftable(source) else None

    def _drop_refusal(self, piles: Piles, move: Move) -> Message | None:
        if move.target not in self.kinds:
            return Message("not_a_target")
        if move.target == move.source:
            return Message("already_there")
        cards, target = piles[move.source][-move.count :], piles[move.target]
        if side := self.sides.get(move.target):
            return None if side.takes(target, cards, self.kinds[move.source]) else side.rule
        building = self.building_in(piles)
        if not building.takes(target, cards[0]):
            return building.build_rule if target else building.space_rule
        room = self.room(piles, move.target)
        return Message("no_room", count=room) if move.count > room else None

    def _settle(self, table: Draft, column: str) -> bool:
        """Turn up an uncovered card, and say whether a run left the column."""
        if table.turn_up(column):
            table.earned += self.scoring.flip
        return self.goal.collect(table, column)
