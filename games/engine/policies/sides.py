"""The piles beside the columns that cards are played from: cells, the Web, waste, foundations."""

from dataclasses import dataclass
from enum import StrEnum

from ..cards import ACE, Card, Cards
from ..messages import Message
from ..state import WASTE, WEB


class Kind(StrEnum):
    COLUMN = "column"
    CELL = "cell"
    WEB = "web"
    WASTE = "waste"
    FOUNDATION = "foundation"


@dataclass(frozen=True, kw_only=True)
class Side:
    """A set of like piles. Only the last card of each can be played."""

    kind: Kind
    names: tuple[str, ...]
    #: What to tell a player who offers cards that it does not take.
    rule: Message
    takes_from: tuple[Kind, ...] = (Kind.COLUMN,)
    one_at_a_time: bool = True
    capacity: int | None = None
    #: Each pile starts with an Ace and goes up in suit.
    ascends: bool = False
    #: No card ever leaves.
    keeps: bool = False

    def takes(self, pile: Cards, cards: Cards, source: Kind) -> bool:
        return (
            source in self.takes_from
            and (len(cards) == 1 or not self.one_at_a_time)
            and (self.capacity is None or len(pile) + len(cards) <= self.capacity)
            and self.follows(pile, cards[0])
        )

    def follows(self, pile: Cards, card: Card) -> bool:
        if not self.ascends:
            return True
        if not pile:
            return card.rank == ACE
        return (card.rank, card.suit) == (pile[-1].rank + 1, pile[-1].suit)


CELLS = Side(
    kind=Kind.CELL,
    names=("c0", "c1", "c2", "c3"),
    rule=Message("cell_rule"),
    capacity=1,
)
THE_WEB = Side(
    kind=Kind.WEB,
    names=(WEB,),
    rule=Message("web_rule"),
    one_at_a_time=False,
)
THE_WASTE = Side(
    kind=Kind.WASTE,
    names=(WASTE,),
    rule=Message("waste_rule"),
    takes_from=(),
)
FOUNDATIONS = Side(
    kind=Kind.FOUNDATION,
    names=("f0", "f1", "f2", "f3"),
    rule=Message("foundation_rule"),
    takes_from=(Kind.COLUMN, Kind.WASTE, Kind.CELL),
    ascends=True,
)
