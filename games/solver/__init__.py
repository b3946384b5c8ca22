"""Whether a position can be won, and how. Importing this imports Numba: web processes never do."""

from .compiling import warm_up
from .solving import Solution, Verdict, solve

__all__ = ["Solution", "Verdict", "solve", "warm_up"]
