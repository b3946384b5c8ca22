"""The search for the best line of moves in a game of runs.

It is best-first: it always goes on from the position with the highest key, until its budget is
spent. A line's *value* is what its last position is worth as a place to stop, less `MOVE_COST` a
move. *Progress* (a card turned up, a run finished, a waiting card brought into play) outweighs
everything else. Failing that, a line should end where the stock can be dealt.

Following the first move of the best line, and searching afresh each time, cannot go in a circle.
Progress and deals cannot be reversed, so a circle would hold neither. Between them, keys and
values depend on the position alone. Say the best line from p runs p, x1, …, xn. Whatever the
search from x1 expands before some xi outranks xi and is the child of something expanded earlier,
so by induction the search from p expanded it before xi as well. The search from x1 therefore
reaches xn by the same moves and for no more of its budget, and that line is a move shorter. So the
value of the best line rises with every move, and no position can come twice.

That argument needs the order of expansion to depend on keys alone: not on depth, nor on the root.

A game of one suit has two searches, and the second is followed only while the first sees no
progress. Once the first does, it goes on seeing some until that is made. So a circle would have to
be all of one search's moves, and neither makes one.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from ..policies.sides import Kind
from .heaps import COUNTS_MASK, WORTH_SHIFT, Counts, Heap, Heaps, Lift

#: Each position met costs one of these, and each one expanded `EXPANSION_COST` more.
BUDGET = 5000
EXPANSION_COST = 5
MOVE_COST = 2
_PROGRESS = 100_000
#: For each space that stops the deal: more than filling it can ever cost.
_BLOCKED_DEAL = 5000

#: A move and its outcome: the new key, the source's place, the target's, the lift, the new target.
Step = tuple[int, int, int, Lift, Heap]


class Node(NamedTuple):
    """A position, and the line that led to it."""

    key: int
    heaps: list[Heap]
    line: tuple[Step, ...]

    def after(self, step: Step) -> "Node":
        return Node(step[0], self.heaps_after(step), (*self.line, step))

    def heaps_after(self, step: Step) -> list[Heap]:
        _, source, target, lift, made = step
        heaps = self.heaps.copy()
        heaps[source], heaps[target] = lift.rest, made
        return heaps


class Search:
    share_of_budget = 1.0

    def __init__(self, heaps: Heaps) -> None:
        self.heaps = heaps
        self.root = Node(sum(heap.key for heap in heaps.start), heaps.start, ())

    def best_line(self) -> tuple[Step, ...]:
        """Empty if no line in sight is better than staying here."""
        node, budget = self.root, round(BUDGET * self.share_of_budget)
        best_outlook = self.heaps.weights.best_outlook
        bonuses = {node.key & COUNTS_MASK: self._bonus(node.key)}
        best: tuple[Node, Step] | None = None
        best_value = (node.key >> WORTH_SHIFT) + self._bonus(node.key)
        if best_outlook:
            best_value += self._outlook(node.heaps)
        met = {node.key}
        frontier: list[tuple[int, Node, Step]] = []
        while True:
            cost = MOVE_COST * (len(node.line) + 1)
            for step in self.choices(node):
                key = step[0]
                if key in met:
                    continue
                met.add(key)
                heappush(frontier, (-key, node, step))
                if (bonus := bonuses.get(key & COUNTS_MASK)) is None:
                    bonus = bonuses[key & COUNTS_MASK] = self._bonus(key)
                value = (key >> WORTH_SHIFT) + bonus - cost
                # The outlook scans every column, so it is skipped where it cannot change the best
                # line, and in games whose weights give it no value.
                if best_outlook and value + best_outlook > best_value:
                    value += self._outlook(node.heaps_after(step))
                if value > best_value:
                    best, best_value = (node, step), value
            budget -= EXPANSION_COST
            if not frontier or len(met) >= budget:
                return Node.after(*best).line if best else ()
            _, node, step = heappop(frontier)
            node = node.after(step)

    def choices(self, node: Node) -> Iterator[Step]:
        """The steps that the search tries. They must depend on the position alone."""
        return self.steps(node)

    def steps(self, node: Node) -> Iterator[Step]:
        """Every move that could matter. Of like empty piles, only the first is a target."""
        maker, key, heaps = self.heaps, node.key, node.heaps
        takers: dict[int, tuple[int, ...]] = {}
        parks: dict[Kind, int] = {}
        for place, heap in enumerate(heaps):
            for card in heap.takes:
                takers[card] = (*takers[card], place) if card in takers else (place,)
            if heap.is_open:
                parks.setdefault(heap.kind, place)
        for source, heap in enumerate(heaps):
            for lift in heap.lifts or maker.lifts(heap):
                cards, _, change, kinds = lift
                targets = takers.get(cards[0], ())
                if parks:
                    for kind in kinds:
                        if kind in parks:
                            targets += (parks[kind],)
                for target in targets:
                    if target != source:
                        onto = heaps[target]
                        made, added = onto.drops.get(cards) or maker.drop(onto, cards)
                        yield key + change + added, source, target, lift, made

    def is_progress(self, key: int) -> bool:
        return Counts.of(key).work < Counts.of(self.root.key).work

    def _outlook(self, heaps: list[Heap]) -> int:
        lows = highs = 0
        for heap in heaps:
            lows |= 1 << heap.low
            highs |= 1 << heap.high
        return self.heaps.weights.outlook(lows, highs)

    def _bonus(self, key: int) -> int:
        _, aside, spaces = Counts.of(key)
        bonus = self.heaps.weights.room(spaces, aside)
        if self.is_progress(key):
            return _PROGRESS + bonus
        return bonus - _BLOCKED_DEAL * spaces if self.heaps.needs_full_table else bonus
