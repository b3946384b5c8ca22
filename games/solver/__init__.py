"""Whether a position can be won, and how. Importing this imports Numba: web processes never do."""

from .solving import Solution, Verdict, solve, warm_up

__all__ = ["Solution", "Verdict", "solve", "warm_up"]
