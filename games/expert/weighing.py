"""How good whole lines are, compared with one another. Importing this imports Numba."""

from collections.abc import Iterable, Sequence

from games.engine import Play, Position

from .endings import Ending
from .kernels.search import WON
from .levels import FULL_EFFORT
from .searching import Searcher


def weigh(
    seen: Position, lines: Iterable[Sequence[Play]], *, effort: int = FULL_EFFORT
) -> list[float]:
    """For each line, the best logit on offer where it ends, before any new card is known."""
    searcher = Searcher()

    def value(end: Ending) -> float:
        if end.table.is_won:
            return WON
        if end.deals:
            return searcher.value_of_dealing(end.table)
        return searcher.value(end.table, effort, since=seen)

    return [value(Ending(seen, line)) for line in lines]
