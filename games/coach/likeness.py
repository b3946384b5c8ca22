"""Whether help with one deal would be help with another.

A copy can be disguised: suits swapped, columns reordered, a few cards exchanged, or the same ranks
dealt in another game. So suits and variants are ignored, and a partial match is enough. Two
unrelated shuffles match less than once in ten million.
"""

from collections import Counter

from .. import engine
from ..engine.cards import KING
from ..engine.state import STOCK
from ..models import Deal

#: Unrelated decks have the same rank in one place out of 13.
_SHARE_OF_PLACES = 0.4
_FEWEST_TRIOS = 5


def are_alike(one: Deal, other: Deal) -> bool:
    return _share_places(one, other) or _share_columns(one, other)


def _share_places(one: Deal, other: Deal) -> bool:
    # Where a King builds on an Ace, raising every rank by the same step changes nothing.
    pairs = zip(one.cards, other.cards, strict=False)
    steps = Counter((a.rank - b.rank) % KING for a, b in pairs)
    return max(steps.values()) > _SHARE_OF_PLACES * steps.total()


def _share_columns(one: Deal, other: Deal) -> bool:
    ours, theirs = _trios(one), _trios(other)
    return len(ours & theirs) >= max(_FEWEST_TRIOS, min(len(ours), len(theirs)) / 2)


def _trios(deal: Deal) -> set[tuple[int, ...]]:
    """The ranks of each three cards that are dealt one on another, in whichever column."""
    piles = engine.opening(engine.VARIANTS[deal.variant], deal.cards).piles
    columns = ([card.rank for card in pile] for name, pile in piles.items() if name != STOCK)
    return {tuple(ranks[at : at + 3]) for ranks in columns for at in range(len(ranks) - 2)}
