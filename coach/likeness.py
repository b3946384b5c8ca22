"""Whether help with one deal would be help with another.

A copy can be disguised: suits swapped, columns reordered, a few cards exchanged, or the same ranks
dealt in another game. So suits and variants are ignored, and a partial match is enough. Two
unrelated shuffles match less than once in ten million.
"""

from collections import Counter
from functools import cache
from operator import itemgetter, sub
from typing import NamedTuple, Self

from games import engine
from games.engine.cards import KING, RANKS
from games.engine.state import STOCK

#: Unrelated decks have the same rank in one place out of 13.
_SHARE_OF_PLACES = 0.4
_FEWEST_TRIOS = 5
_RANK_OF = bytes.maketrans(RANKS.encode(), bytes(range(KING)))


class Outline(NamedTuple):
    """What is left of a deal without its suits. It is made from the stored text, to be quick."""

    ranks: bytes
    #: The ranks of each three cards that are dealt one on another, in whichever column.
    trios: set[tuple[int, ...]]

    @classmethod
    def of(cls, variant: str, deck: str) -> Self:
        ranks = deck.encode()[::3].translate(_RANK_OF)
        return cls(ranks, {pick(ranks) for pick in _trio_pickers(variant)})

    def resembles(self, other: Self) -> bool:
        return self._shares_places(other) or self._shares_columns(other)

    def _shares_places(self, other: Self) -> bool:
        # Where a King builds on an Ace, raising every rank by the same step changes nothing.
        steps = Counter(step % KING for step in map(sub, self.ranks, other.ranks))
        return max(steps.values()) > _SHARE_OF_PLACES * steps.total()

    def _shares_columns(self, other: Self) -> bool:
        fewest = max(_FEWEST_TRIOS, min(len(self.trios), len(other.trios)) / 2)
        return len(self.trios & other.trios) >= fewest


@cache
def _trio_pickers(slug: str) -> list["itemgetter[tuple[int, ...]]"]:
    variant = engine.VARIANTS[slug]
    numbered = tuple(engine.Card(place, "") for place in range(len(variant.cards)))
    piles = variant.lay_out(numbered)
    columns = ([card.rank for card in pile] for name, pile in piles.items() if name != STOCK)
    return [itemgetter(*places[at : at + 3]) for places in columns for at in range(len(places) - 2)]
