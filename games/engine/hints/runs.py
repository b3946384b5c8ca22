"""Hints for games won by building runs in the columns.

The first hint begins the best line that the search can find, and `search` says why following it
cannot go in a circle. Then come the other moves that do some plain good, and last the deal.
"""

from collections.abc import Iterator

from ..actions import Move
from ..messages import Message
from ..state import STOCK, Position
from ..tableau import Tableau
from .dealing import deal_hint, may_deal
from .heaps import Heaps
from .hint import Hint
from .one_suit import Arrange, Dig, Tidy, is_one_suit
from .reasons import Explainer
from .search import Search, Step


def run_hints(variant: Tableau, seen: Position) -> list[Hint]:
    search, best = plan(variant, seen)
    heaps, explainer = search.heaps, Explainer(variant, seen, search.root)
    reasons: dict[Move, Message] = {}
    # With no line worth starting, any other move would only be taken back by the next hint.
    if best:
        reasons[_move(heaps, best[0])] = explainer.reason(best)
        for line in _other_lines(search, explainer):
            reasons.setdefault(_move(heaps, line[0]), explainer.reason(line))
    hints = [Hint(move, reason) for move, reason in reasons.items()]
    return [*hints, deal_hint(seen)] if may_deal(seen) else hints


def plan(variant: Tableau, seen: Position) -> tuple[Search, tuple[Step, ...]]:
    """The search that suits this position, and its best line."""
    if not is_one_suit(variant):
        search = Search(Heaps(variant, seen))
        return search, search.best_line()
    search = Dig(variant, seen)
    line = search.best_line()
    if line and search.is_progress(line[-1][0]):
        return search, line
    search = Arrange(variant, seen) if seen.piles[STOCK] else Tidy(variant, seen)
    return search, search.best_line()


def _other_lines(search: Search, explainer: Explainer) -> Iterator[tuple[Step, ...]]:
    """The moves that do good at once, best first; then those that open a way to progress."""
    root, idle = search.root, []
    for step in sorted(search.steps(root), key=lambda step: step[0], reverse=True):
        if explainer.does_good(step):
            yield (step,)
        elif step[0] != root.key and not explainer.parts_a_run(step):
            idle.append(root.after(step))
    for node in idle:
        uncovered = node.line[0][1]
        for step in search.steps(node):
            if step[1] == uncovered and search.is_progress(step[0]):
                yield (*node.line, step)
                break


def _move(heaps: Heaps, step: Step) -> Move:
    _, source, target, lift, _ = step
    return Move(heaps.names[source], heaps.names[target], len(lift.cards))
