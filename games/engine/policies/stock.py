"""How the stock deals."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import ClassVar

from ..messages import Message
from ..state import DONE, STOCK, WASTE, Draft, Piles, Position
from .sides import THE_WASTE, Side

EMPTY_STOCK = Message("empty_stock")
FILL_SPACES = Message("fill_spaces")
NO_MORE_PASSES = Message("no_more_passes")


class Stock(ABC):
    #: The piles that this way of dealing puts on the table.
    sides: ClassVar[tuple[Side, ...]] = ()

    @abstractmethod
    def refusal(self, position: Position, columns: tuple[str, ...]) -> Message | None: ...

    @abstractmethod
    def deal(self, table: Draft, columns: tuple[str, ...]) -> None: ...

    @abstractmethod
    def deals_left(self, piles: Piles, columns: tuple[str, ...]) -> int: ...

    def needs_full_table(self, piles: Piles, columns: tuple[str, ...]) -> bool:
        """Whether an empty column would stop the next deal."""
        return False


class Spaces(StrEnum):
    """What a deal does about an empty column."""

    REFUSE = "refuse"
    FILL = "fill"
    SKIP = "skip"


@dataclass(frozen=True)
class RowDeal(Stock):
    """One card face up on each column, from left to right, for as long as the cards last."""

    spaces: Spaces = Spaces.REFUSE

    def refusal(self, position: Position, columns: tuple[str, ...]) -> Message | None:
        piles = position.piles
        if not piles[STOCK]:
            return EMPTY_STOCK
        if self.needs_full_table(piles, columns) and not all(piles[name] for name in columns):
            return FILL_SPACES
        return None

    def needs_full_table(self, piles: Piles, columns: tuple[str, ...]) -> bool:
        if self.spaces is not Spaces.REFUSE or not piles[STOCK]:
            return False
        # With too few cards to fill every column the game would be dead, so the rule lapses.
        in_play = sum(map(len, piles.values())) - len(piles[STOCK]) - len(piles[DONE])
        return in_play >= len(columns)

    def deal(self, table: Draft, columns: tuple[str, ...]) -> None:
        for name in self._targets(table.piles, columns)[: len(table.piles[STOCK])]:
            table.deal_to(name)

    def deals_left(self, piles: Piles, columns: tuple[str, ...]) -> int:
        return ceil(len(piles[STOCK]) / len(self._targets(piles, columns)))

    def _targets(self, piles: Piles, columns: tuple[str, ...]) -> tuple[str, ...]:
        if self.spaces is Spaces.SKIP:
            return tuple(name for name in columns if piles[name]) or columns[:1]
        return columns


@dataclass(frozen=True, kw_only=True)
class WasteDeal(Stock):
    """Cards turn onto a waste. With the stock empty, a deal turns the waste back over."""

    sides = (THE_WASTE,)

    draw: int = 1
    #: How many times the waste may be turned over. None sets no limit.
    turnovers: int | None = 0
    turnover_cost: int = 0
    free_turnovers: int = 0

    def refusal(self, position: Position, columns: tuple[str, ...] = ()) -> Message | None:
        if position.piles[STOCK]:
            return None
        if not position.piles[WASTE] or self.turnovers == 0:
            return EMPTY_STOCK
        return NO_MORE_PASSES if position.turnovers == self.turnovers else None

    def deal(self, table: Draft, columns: tuple[str, ...] = ()) -> None:
        if stock := table.piles[STOCK]:
            for _ in stock[-self.draw :]:
                table.deal_to(WASTE)
            return
        table.turn_waste_over()
        if table.turnovers > self.free_turnovers:
            table.earned -= self.turnover_cost

    def deals_left(self, piles: Piles, columns: tuple[str, ...] = ()) -> int:
        return ceil(len(piles[STOCK]) / self.draw)
