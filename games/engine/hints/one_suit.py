"""Looking ahead where suits play no part, so that any run can take over the end of another.

Which run holds a loose end, and which of two equal cards is built on, then make no difference to
what can be played next. Leaving those choices out lets the same budget see much further.
"""

from collections.abc import Iterator
from functools import cache

from ..cards import KING
from ..policies.building import Suits
from ..policies.goal import Runs
from ..state import Position
from ..tableau import Tableau
from .heaps import Heap, Heaps
from .search import Node, Search, Step
from .weights import BEFORE_A_DEAL, DIGGING, UNMIXED

#: Bit n stands for rank n.
_EVERY_RANK = (1 << KING + 1) - 2


@cache
def is_one_suit(variant: Tableau) -> bool:
    """Whether the game has only columns, and builds, lifts and finishes runs by rank alone."""
    link, building = variant.goal.link, variant.building
    by_rank = link.suits is Suits.ANY or len({card.suit for card in variant.cards}) == 1
    is_plain = not (variant.sides or variant.late_building or link.wraps or building.build.wraps)
    return by_rank and is_plain and building.lift == link and variant.goal == Runs(link=link)


class Dig(Search):
    """The search for progress. It parts a run only when that could finish another."""

    weights = DIGGING
    #: Whether to part a run wherever that lengthens a higher one or fills a space.
    parts_freely = False

    def __init__(self, variant: Tableau, seen: Position) -> None:
        super().__init__(Heaps(variant, seen, self.weights))

    def choices(self, node: Node) -> Iterator[Step]:
        key, heaps = node.key, node.heaps
        for source, count, target in self._moves(heaps):
            heap, onto = heaps[source], heaps[target]
            lift = (heap.lifts or self.heaps.lifts(heap))[count - 1]
            made, added = onto.drops.get(lift.cards) or self.heaps.drop(onto, lift.cards)
            yield key + lift.change + added, source, target, lift, made

    def _moves(self, heaps: list[Heap]) -> Iterator[tuple[int, int, int]]:
        """Each move worth trying, as its source, its number of cards and its target."""
        space, in_reach = None, 0
        # For each rank, the place of the longest piece that ends a column with it.
        ends: dict[int, int] = {}
        for place, heap in enumerate(heaps):
            if heap.low:
                in_reach |= (2 << heap.high) - (1 << heap.low)
                rival = heaps[ends.setdefault(heap.low, place)]
                if rival is not heap and (heap.high, heap.key) > (rival.high, rival.key):
                    ends[heap.low] = place
            elif heap.is_open and space is None:
                space = place
        freely = self.parts_freely
        takers = [
            place
            for place in ends.values()
            if freely or (in_reach == _EVERY_RANK and heaps[place].high == KING)
        ]
        for source, heap in enumerate(heaps):
            low, high = heap.low, heap.high
            if not low:
                continue
            if high + 1 in ends:
                yield source, high - low + 1, ends[high + 1]
            for target in takers:
                onto = heaps[target]
                if low < onto.low <= high < onto.high:
                    yield source, onto.low - low, target
            if space is not None:
                yield source, high - low + 1, space
                if freely and low < high:
                    yield source, 1, space


class Arrange(Dig):
    """The search for the table that will recover best from being dealt on."""

    weights = BEFORE_A_DEAL
    parts_freely = True
    # It only ever follows a `Dig`, and a longer look wins no more games.
    share_of_budget = 0.2


class Tidy(Arrange):
    """The search for longer runs, when there is neither progress nor a deal to be had."""

    weights = UNMIXED
