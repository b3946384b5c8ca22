"""From a position to a verdict, with the engine as the judge of every win."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.compiling import compile_package
from games.engine import Play, Position, apply
from games.engine.peaks import Peaks
from games.engine.policies.building import Building
from games.engine.pyramid import Pyramid
from games.engine.tableau import Tableau

from .budget import Budget, Spent
from .cells import CellSearch
from .columns import ColumnSearch
from .exhaustive import Lost
from .pairs import PairSearch
from .streaks import StreakSearch

Verdict = Literal["winnable", "unwinnable", "unknown"]


@dataclass(frozen=True, kw_only=True)
class Solution:
    verdict: Verdict
    #: Plays that the engine has replayed to a win. Empty unless the verdict is "winnable".
    plays: tuple[Play, ...] = ()
    #: The score that those plays end on.
    score: int | None = None
    #: The whole time taken, and the part of it before the verdict was reached.
    seconds: float
    proof_seconds: float
    #: How many positions were looked at to reach the verdict: the same on every machine.
    effort: int


class _Win(NamedTuple):
    plays: tuple[Play, ...]
    score: int


def warm_up() -> None:
    """Compile the solver, or load it from Numba's cache. Later calls cost nothing."""
    compile_package(__package__)


def solve(
    position: Position,
    *,
    seconds: float,
    should_stop: Callable[[], bool] | None = None,
    shorten_for: float = 0,
) -> Solution:
    """Find out, within `seconds`, whether a position can be won by one who sees all the cards.

    A win is always tidied. Up to `shorten_for` of the remaining seconds then go on looking for a
    better one. `should_stop` is asked every 20 ms or so, and ends the search as the limit would.
    """
    warm_up()
    budget = Budget(seconds, should_stop)
    search = _search_for(position, budget)
    try:
        if not position.is_won:
            search.prove()
    except (Lost, Spent) as ending:
        verdict: Verdict = "unwinnable" if isinstance(ending, Lost) else "unknown"
        taken = budget.elapsed
        return Solution(verdict=verdict, seconds=taken, proof_seconds=taken, effort=budget.effort)

    proof_seconds, effort = budget.elapsed, budget.effort
    wins = [_replayed(position, [] if position.is_won else search.tidy())]
    if shorten_for > 0 and not position.is_won:
        budget.end_within(shorten_for)
        with suppress(Spent):
            for plays in search.other_wins():
                wins.append(_replayed(position, plays))
    best = max(wins, key=lambda win: (win.score, -len(win.plays)))
    return Solution(
        verdict="winnable",
        plays=best.plays,
        score=best.score,
        seconds=budget.elapsed,
        proof_seconds=proof_seconds,
        effort=effort,
    )


def _search_for(
    position: Position, budget: Budget
) -> CellSearch | ColumnSearch | PairSearch | StreakSearch:
    match position.variant:
        case Tableau(building=Building(needs_room=True)) as tableau:
            return CellSearch(tableau, position, budget)
        case Tableau() as tableau:
            return ColumnSearch(tableau, position, budget)
        case Pyramid() as pyramid:
            return PairSearch(pyramid, position, budget)
        case Peaks() as peaks:
            return StreakSearch(peaks, position, budget)
    raise TypeError(f"The solver does not know how {position.variant.name} is played.")


def _replayed(position: Position, plays: list[Play]) -> _Win:
    for play in plays:
        position = apply(position, play).position
    if not position.is_won:
        raise RuntimeError(f"The solver's line does not win {position.variant.name}.")
    return _Win(tuple(plays), position.score)
