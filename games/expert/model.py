"""What training makes: a network for each level, and the fit that turns logits into chances."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from .levels import LEVELS

SHIPPED = Path(__file__).with_name("weights.npz")
#: The calibration that takes the network at its word.
UNCALIBRATED = np.tile([0.0, 1.0, 0.0, 0.0], (len(LEVELS), 1))
#: The network has seen too few losses beyond this logit, or wins below, to tell one from another.
_SUREST = 9.0


def terms(value: float, deals: int) -> list[float]:
    """What the calibration weighs: a search's logit, and how much of the stock is left."""
    value, stock = min(max(value, -_SUREST), _SUREST), deals / 5
    return [1.0, value, stock, value * stock]


class Model(NamedTuple):
    #: A row for each level.
    weights: Any
    #: For each level, a logistic regression's coefficients for `terms`.
    calibration: Any = UNCALIBRATED

    def chance(self, level: int, value: float, deals: int) -> float:
        return float(1 / (1 + np.exp(-self.calibration[level] @ terms(value, deals))))

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, weights=self.weights.astype(np.float16), calibration=self.calibration)

    @classmethod
    def load(cls, path: Path) -> "Model":
        with np.load(path) as saved:
            return cls(saved["weights"].astype(np.float32), saved["calibration"])


@cache
def shipped() -> Model:
    return Model.load(SHIPPED)
