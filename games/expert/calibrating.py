"""Fitting the search's logits to the outcomes of real games, played at full effort."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from games.engine import SPIDER_LEVELS

from .kernels.records import CARDS
from .kernels.search import LOST, WON
from .model import UNCALIBRATED, terms
from .playing import choices
from .searching import Searcher, deals_left

#: How strongly the fit is drawn toward the network's own opinion. One suit has few losses to go by.
_RIDGE = 20.0
_NEWTON_STEPS = 25


def observe(searcher: Searcher, level: int, number: int, effort: int) -> list[list[float]]:
    """Play a game. For each choice that was in doubt: the level, its `terms`, and 1 for a win."""
    variant = SPIDER_LEVELS[level]
    deck = (variant.cards[i] for i in np.random.default_rng([2, number]).permutation(CARDS))
    made = list(choices(searcher, variant, tuple(deck), effort))
    won = bool(made[-1][1].plays)
    return [
        [level, *terms(choice.value, deals_left(position)), won]
        for position, choice in made
        if LOST < choice.value < WON
    ]


def fit(observations: Sequence[Sequence[float]]) -> Any:
    """A logistic regression for each level, by Newton's method."""
    calibration = UNCALIBRATED.copy()
    rows = np.reshape(observations, (-1, calibration.shape[1] + 2))
    for level, (coefficients, prior) in enumerate(zip(calibration, UNCALIBRATED, strict=True)):
        inputs, outcomes = rows[rows[:, 0] == level, 1:-1], rows[rows[:, 0] == level, -1]
        for _ in range(_NEWTON_STEPS):
            said = 1 / (1 + np.exp(-inputs @ coefficients))
            slope = inputs.T @ (said - outcomes) + _RIDGE * (coefficients - prior)
            curvature = (inputs.T * said * (1 - said)) @ inputs + _RIDGE * np.eye(len(prior))
            # Half steps, since a whole one can overshoot when the first guess is poor.
            coefficients -= np.linalg.solve(curvature, slope) / 2
    return calibration
