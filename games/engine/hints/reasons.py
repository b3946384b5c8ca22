"""Says in a few words what a line of moves in a game of runs is for."""

from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from ..policies.building import Suits
from ..policies.sides import Kind
from ..state import STOCK, Position
from .dealing import may_deal
from .hint import FROM_WASTE, TURNS_UP
from .search import Node, Step

if TYPE_CHECKING:
    from ..tableau import Tableau


class Counts(NamedTuple):
    """What a player would count in a position. More is better, and the first matter most."""

    finished: int
    turned_up: int
    from_waste: int
    spaces: int
    joins: int
    #: Less one for each card that is put aside, or lies on one that it does not build on.
    order: int


#: What a rise in each of a tally's first counts is called.
_MILESTONES = ("Finishes a run", TURNS_UP, FROM_WASTE, "Empties a column")


class Explainer:
    def __init__(self, variant: "Tableau", seen: Position, root: Node) -> None:
        self._seen, self._root, self._now = seen, root, _counts(root)
        self._in_suit = variant.goal.link.suits is Suits.SAME

    def does_good(self, step: Step) -> bool:
        after = _counts(self._root.after(step))
        # A space made by putting a card aside is no more room than there was.
        is_parking = step[-1].kind is not Kind.COLUMN
        return after > (self._now._replace(spaces=after.spaces + 1) if is_parking else self._now)

    def parts_a_run(self, step: Step) -> bool:
        return _counts(self._root.after(step)).joins < self._now.joins

    def reason(self, line: tuple[Step, ...]) -> str:
        nodes = list(accumulate(line, Node.after, initial=self._root))[1:]
        tallies, now = [_counts(node) for node in nodes], self._now
        first = tallies[0]
        for moves, tally in enumerate(tallies, start=1):
            for words, then, before in zip(_MILESTONES, tally, now, strict=False):
                if then > before:
                    return words if moves == 1 else f"{words} in {moves} moves"
            if first.joins > now.joins:
                return "Builds in suit" if self._in_suit else "Joins two runs"
        if tallies[-1].joins > now.joins:
            return "Sorts two runs into suit" if self._in_suit else "Leads to a longer run"
        has_stock = bool(self._seen.piles[STOCK])
        if first.spaces < now.spaces and has_stock and not may_deal(self._seen):
            return "Fills a space so that you can deal"
        if first.order > now.order and first.spaces == now.spaces:
            return "Builds on a card one higher"
        return "Tidies up before the deal" if has_stock else "Tidies the columns"


def _counts(node: Node) -> Counts:
    columns = [heap for heap in node.heaps if heap.kind is Kind.COLUMN]
    held = sum(heap.face_down + len(heap.cards) for heap in node.heaps)
    aside = sum(len(heap.cards) for heap in node.heaps if heap.kind is not Kind.COLUMN)
    strays = sum(not is_built for heap in columns for *_, is_built in heap.pieces[1:])
    return Counts(
        finished=sum(heap.is_run for heap in columns) - held,
        turned_up=-sum(heap.face_down for heap in columns),
        from_waste=-sum(len(heap.cards) for heap in node.heaps if heap.kind is Kind.WASTE),
        spaces=sum(not heap.cards for heap in columns),
        joins=sum(len(heap.cards) - len(heap.pieces) for heap in columns),
        order=-strays - aside,
    )
