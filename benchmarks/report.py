"""Prints measurements beside their targets."""

import os
import platform
from collections.abc import Sequence
from math import inf
from statistics import quantiles


def percentile(samples: Sequence[float], nth: int) -> float:
    return quantiles(samples, n=100, method="inclusive")[nth - 1]


class Report:
    def __init__(self, title: str) -> None:
        self.missed = False
        machine = (
            f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
        )
        print(f"\n{title} ({machine})")

    def figure(self, name: str, value: float, unit: str) -> None:
        print(f"  {name:<58}{value:>10.2f} {unit}")

    def target(
        self, name: str, value: float, unit: str, *, at_most: float = inf, at_least: float = -inf
    ) -> None:
        is_met = at_least <= value <= at_most
        self.missed |= not is_met
        bound = f"≤ {at_most:g}" if at_most < inf else f"≥ {at_least:g}"
        self.figure(name, value, f"{unit:<6} target {bound}: {'met' if is_met else 'MISSED'}")

    def close(self) -> None:
        raise SystemExit(self.missed)
