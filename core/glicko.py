"""The Glicko-2 rating system, as Mark Glickman describes it in "Example of the Glicko-2 system"."""

from collections.abc import Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

#: Glicko-2 works on a scale this much smaller than the one that players see.
_SCALE = 173.7178
#: How quickly volatility may change.
_TAU = 0.5
_TOLERANCE = 1e-6


class Skill(NamedTuple):
    rating: float = 1500
    deviation: float = 350
    volatility: float = 0.06


NEWCOMER = Skill()


def after_rest(skill: Skill, periods: float) -> Skill:
    """Time away leaves a rating as it was, but less certain."""
    deviation = sqrt(skill.deviation**2 + periods * (skill.volatility * _SCALE) ** 2)
    return skill._replace(deviation=min(deviation, NEWCOMER.deviation))


def after_games(skill: Skill, games: Sequence[tuple[Skill, float]]) -> Skill:
    """The skill after one rating period. Each game is an opponent and a score: 1, 0.5 or 0."""
    information = surprise = 0.0
    for opponent, score in games:
        weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (skill.rating - opponent.rating) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)

    spread = (skill.deviation / _SCALE) ** 2
    volatility = _volatility(skill.volatility, spread, 1 / information, surprise / information)
    spread = 1 / (1 / (spread + volatility**2) + information)
    return Skill(skill.rating + _SCALE * spread * surprise, _SCALE * sqrt(spread), volatility)


def _volatility(before: float, spread: float, variance: float, improvement: float) -> float:
    """The root of the paper's function f, found by the Illinois method."""
    start = log(before**2)
    excess = improvement**2 - spread - variance

    def f(x: float) -> float:
        fit = exp(x) * (excess - exp(x)) / (2 * (spread + variance + exp(x)) ** 2)
        return fit - (x - start) / _TAU**2

    a, b = start, log(excess) if excess > 0 else start - _TAU
    while excess <= 0 and f(b) < 0:
        b -= _TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return exp(a / 2)
