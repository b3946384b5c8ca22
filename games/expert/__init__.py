"""The player of Spider that sees no card that a person could not.

This module does not import Numba, so web processes may use it. `playing` and `analysing` do.
"""

from .levels import FULL_EFFORT, LEVELS, QUICK_EFFORT
from .rates import WIN_RATES
from .reading import BadPiles, VisiblePiles
from .results import KINDS, Advice, Analysis, Kind, Mistake, PlayedGame, Reason, Step

__all__ = [
    "FULL_EFFORT",
    "KINDS",
    "LEVELS",
    "QUICK_EFFORT",
    "WIN_RATES",
    "Advice",
    "Analysis",
    "BadPiles",
    "Kind",
    "Mistake",
    "PlayedGame",
    "Reason",
    "Step",
    "VisiblePiles",
]
