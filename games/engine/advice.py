"""Hints: which adviser serves which game."""

from .actions import Play
from .hints.cells import cell_hints
from .hints.foundations import foundation_hints
from .hints.hint import Hint
from .hints.pairs import pair_hints
from .hints.runs import run_hints
from .hints.streaks import streak_hints
from .peaks import Peaks
from .policies.building import Building
from .policies.goal import Foundations
from .pyramid import Pyramid
from .state import STOCK, Position
from .tableau import Tableau
from .visible import as_seen


def advise(position: Position) -> list[Hint]:
    """Useful plays and why, best first, chosen without a look at any card still unseen."""
    if position.is_won:
        return []
    variant, seen = position.variant, as_seen(position)
    match variant:
        case Tableau(building=Building(needs_room=True)):
            return cell_hints(variant, seen)
        case Tableau(goal=Foundations()):
            return foundation_hints(variant, seen)
        case Tableau():
            return run_hints(variant, seen)
        case Pyramid():
            return pair_hints(variant, seen)
        case Peaks():
            return streak_hints(variant, seen)
    raise NotImplementedError(f"There are no hints for a {type(variant).__name__}.")


def suggest(position: Position) -> list[Play]:
    """The plays that `advise` gives, without their reasons."""
    return [hint.play for hint in advise(position)]


def is_played_out(position: Position) -> bool:
    """Whether the game was taken to a win, the end of its stock or, having none, of its moves."""
    variant = position.variant
    if variant.lay_out(variant.cards)[STOCK]:
        return position.is_won or position.turnovers > 0 or not position.piles[STOCK]
    return not advise(position)
