"""One figure from 0 to 100 for how well a game was played, whatever the cards did.

Losses are measured in log-odds. So a slip from 99% to 98% counts for as much as one from 50% to
33%, and a game of one suit is judged as finely as one of four.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log
from statistics import fmean

from .results import Step

#: In log-odds. A turn that loses this much scores nothing, so one blunder does not sink a game.
_WHOLE_LOSS = 0.5
_SUREST = 1e-5


def accuracy(steps: Sequence[Step]) -> int | None:
    """None if the game had no choice to judge."""
    scores = [1 - min(loss / _WHOLE_LOSS, 1) for loss in _losses_by_turn(steps)]
    # Squared, because even a beginner gets most turns right.
    return round(100 * fmean(scores) ** 2) if scores else None


def _losses_by_turn(steps: Sequence[Step]) -> Iterator[float]:
    """A turn lasts until a new card changes the chance, so moving to and fro earns nothing."""
    loss = 0.0
    for last, step in pairwise(steps):
        if not step.undone and 0 < last.chance < 1:
            loss += _log_odds(last.chance) - _log_odds(last.chance - step.given_away)
            if step.luck:
                yield loss
                loss = 0.0
    if loss:
        yield loss


def _log_odds(chance: float) -> float:
    chance = min(max(chance, _SUREST), 1 - _SUREST)
    return log(chance / (1 - chance))
