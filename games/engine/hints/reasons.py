"""Says in a few words what a line of moves in a game of runs is for."""

from itertools import accumulate
from typing import NamedTuple

from ..messages import Message
from ..policies.building import Suits
from ..policies.sides import Kind
from ..state import STOCK, Position
from ..tableau import Tableau
from .dealing import may_deal
from .search import Node, Step


class Progress(NamedTuple):
    """What a player would count in a position. More is better, and the first matter most."""

    finished: int
    turned_up: int
    from_waste: int
    spaces: int
    joins: int
    #: Less one for each card that is put aside, or lies on one that it does not build on.
    order: int


#: The codes for a rise in each of the first counts: with the next move, and with a later one.
_MILESTONES = (
    ("finishes_run", "finishes_run_later"),
    ("turns_up", "turns_up_later"),
    ("from_waste", "from_waste_later"),
    ("empties_column", "empties_column_later"),
)


class Explainer:
    def __init__(self, variant: Tableau, seen: Position, root: Node) -> None:
        self._seen, self._root, self._now = seen, root, _progress(root)
        self._in_suit = variant.goal.link.suits is Suits.SAME

    def does_good(self, step: Step) -> bool:
        after = _progress(self._root.after(step))
        # A space made by putting a card aside is no more room than there was.
        is_parking = step[-1].kind is not Kind.COLUMN
        return after > (self._now._replace(spaces=after.spaces + 1) if is_parking else self._now)

    def parts_a_run(self, step: Step) -> bool:
        return _progress(self._root.after(step)).joins < self._now.joins

    def reason(self, line: tuple[Step, ...]) -> Message:
        nodes = list(accumulate(line, Node.after, initial=self._root))[1:]
        tallies, now = [_progress(node) for node in nodes], self._now
        first = tallies[0]
        for moves, tally in enumerate(tallies, start=1):
            for (at_once, later), then, before in zip(_MILESTONES, tally, now, strict=False):
                if then > before:
                    return Message(at_once) if moves == 1 else Message(later, count=moves)
            if first.joins > now.joins:
                return Message("builds_in_suit") if self._in_suit else Message("joins_runs")
        if tallies[-1].joins > now.joins:
            return Message("sorts_into_suit") if self._in_suit else Message("longer_run")
        has_stock = bool(self._seen.piles[STOCK])
        if first.spaces < now.spaces and has_stock and not may_deal(self._seen):
            return Message("fills_space")
        if first.order > now.order and first.spaces == now.spaces:
            return Message("builds_on_higher")
        return Message("tidies_before_deal") if has_stock else Message("tidies")


def _progress(node: Node) -> Progress:
    columns = [heap for heap in node.heaps if heap.kind is Kind.COLUMN]
    held = sum(heap.face_down + len(heap.cards) for heap in node.heaps)
    aside = sum(len(heap.cards) for heap in node.heaps if heap.kind is not Kind.COLUMN)
    strays = sum(not is_built for heap in columns for *_, is_built in heap.pieces[1:])
    return Progress(
        finished=sum(heap.is_run for heap in columns) - held,
        turned_up=-sum(heap.face_down for heap in columns),
        from_waste=-sum(len(heap.cards) for heap in node.heaps if heap.kind is Kind.WASTE),
        spaces=sum(not heap.cards for heap in columns),
        joins=sum(len(heap.cards) - len(heap.pieces) for heap in columns),
        order=-strays - aside,
    )
