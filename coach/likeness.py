"""Whether help with one deal would be help with another.

A copy can be disguised: suits swapped, columns reordered, a few cards exchanged, or the same ranks
dealt in another game. So suits and variants are ignored, and a partial match is enough. Two
unrelated shuffles match less than once in ten million.
"""

from functools import cache
from typing import NamedTuple, Self

from games import engine
from games.engine.cards import KING, RANKS
from games.engine.state import STOCK

#: Unrelated decks have the same rank in one place out of 13.
_SHARE_OF_PLACES = 0.4
_FEWEST_TRIOS = 5
_RANK_OF = bytes.maketrans(RANKS.encode(), bytes(range(KING)))
_NEGATED = bytes(-value % KING for value in range(256))
_REDUCED = bytes(value % KING for value in range(256))


class Outline(NamedTuple):
    """What is left of a deal without its suits.

    A question is compared with every sealed deal, and leagues hold thousands. So an outline is
    made from the stored text, and by operations on whole strings of bytes.
    """

    ranks: bytes
    #: The ranks of each three cards that are dealt one on another, in whichever column.
    trios: set[tuple[int, ...]]

    @classmethod
    def of(cls, variant: str, deck: str) -> Self:
        ranks = deck.encode()[::3].translate(_RANK_OF)
        picked = iter(_trio_places(variant).translate(ranks.ljust(256)))
        return cls(ranks, set(zip(picked, picked, picked, strict=True)))

    def resembles(self, other: Self) -> bool:
        if self._shares_places(other.ranks) or self._shares_columns(other):
            return True
        # A game with no columns to build in plays the same with the order of the ranks reversed.
        is_reversible = not (self.trios or other.trios)
        return is_reversible and self._shares_places(other.ranks.translate(_NEGATED))

    def _shares_places(self, ranks: bytes) -> bool:
        # Where a King builds on an Ace, raising every rank by the same step changes nothing.
        size = min(len(self.ranks), len(ranks))
        mine, theirs = self.ranks[:size], ranks[:size].translate(_NEGATED)
        # No sum of two ranks carries into the next byte, so one addition covers every place.
        steps = (int.from_bytes(mine) + int.from_bytes(theirs)).to_bytes(size).translate(_REDUCED)
        return max(map(steps.count, range(KING))) > _SHARE_OF_PLACES * size

    def _shares_columns(self, other: Self) -> bool:
        fewest = max(_FEWEST_TRIOS, min(len(self.trios), len(other.trios)) / 2)
        return len(self.trios & other.trios) >= fewest


@cache
def _trio_places(slug: str) -> bytes:
    """The three places in the deck of each trio, one trio after another."""
    variant = engine.VARIANTS[slug]
    numbered = tuple(engine.Card(place, "") for place in range(len(variant.cards)))
    piles = variant.lay_out(numbered)
    columns = ([card.rank for card in pile] for name, pile in piles.items() if name != STOCK)
    return b"".join(bytes(pile[at : at + 3]) for pile in columns for at in range(len(pile) - 2))
