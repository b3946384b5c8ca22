"""Form: how often a player has won their latest strict games, and how sure that figure is."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from math import sqrt
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .results import Result

#: Form is of this many games at most, and has a rank from `FEWEST_GAMES` on.
MOST_GAMES, FEWEST_GAMES = 100, 10
#: After a variant's slug, it names that variant's form board.
FORM_SUFFIX = " form"
_Z = NormalDist().inv_cdf(0.975)


class Figures(NamedTuple):
    """The columns of a `Form`."""

    player_id: int
    variant: str
    played: int
    won: int
    lower_bound: float
    listed: bool


def lower_bound(won: float, played: int) -> float:
    """The lower end of the 95% Wilson interval of a win rate, as a percentage."""
    if not won:
        return 0.0
    spread = _Z * sqrt(won * (played - won) / played + _Z**2 / 4)
    # Rounded, so that a stored figure equals one that is worked out again on any machine.
    return round(100 * (won + _Z**2 / 2 - spread) / (played + _Z**2), 6)


def forms_of(results: Iterable["Result"], may_appear: Mapping[int, bool]) -> set[Figures]:
    """Each player's form in each variant, from results in the order that they ended."""
    latest: dict[tuple[int, str], deque[bool]] = defaultdict(lambda: deque(maxlen=MOST_GAMES))
    for result in results:
        if result.strict and not result.outside_form:
            latest[result.player_id, result.variant].append(result.won)
    forms = set()
    for (player_id, variant), wins in latest.items():
        played, won = len(wins), sum(wins)
        listed = may_appear[player_id] and played >= FEWEST_GAMES
        forms.add(Figures(player_id, variant, played, won, lower_bound(won, played), listed))
    return forms
