"""When to point to the stock."""

from collections.abc import Callable

from ..actions import StockDeal
from ..cards import UNSEEN
from ..messages import Message
from ..rules import apply
from ..state import STOCK, Position
from .hint import Hint

UsefulMoves = Callable[[Position], list[Hint]]


def moves_then_deal(seen: Position, useful: UsefulMoves) -> list[Hint]:
    """The useful moves, and then the deal if there is something to hope for from it."""
    moves = useful(seen)
    if UNSEEN in seen.piles[STOCK]:
        worth_dealing = may_deal(seen)
    else:
        worth_dealing = not moves and _comes_round(seen, useful)
    return [*moves, deal_hint(seen)] if worth_dealing else moves


def deal_hint(seen: Position) -> Hint:
    stock = seen.piles[STOCK]
    return Hint(StockDeal(), Message("new_cards") if UNSEEN in stock else Message("finds_move"))


def _comes_round(position: Position, useful: UsefulMoves) -> bool:
    """Whether dealing on through a stock that the player knows brings up a useful move."""
    # Deals keep the cards in order, so the stock's size says where in the round we are.
    met: set[int] = set()
    while may_deal(position) and len(position.piles[STOCK]) not in met:
        met.add(len(position.piles[STOCK]))
        position = apply(position, StockDeal()).position
        if useful(position):
            return True
    return False


def may_deal(position: Position) -> bool:
    return position.variant.refusal(position, StockDeal()) is None
