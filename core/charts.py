"""Charts that the server draws as SVG.

Include `site/charts/line.html` with a `chart`, on a page that links `css/charts.css`. Places are
percentages of the plot, so a chart fills any width while its text and lines keep their size.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _

_MOST_STEPS = 4


class Point(NamedTuple):
    label: str
    value: int
    marked: bool = False


class Tick(NamedTuple):
    value: int
    y: str


class Dot(NamedTuple):
    point: Point
    x: str
    y: str


@dataclass(frozen=True)
class LineChart:
    """One or more points, evenly spaced from left to right."""

    title: str
    points: Sequence[Point]
    #: Written after each value.
    unit: str = ""
    #: What it means for a point to be marked.
    mark: str = ""
    #: Values that the axis reaches even if no point does.
    span: tuple[int, ...] = ()

    @cached_property
    def _axis(self) -> range:
        """Round values that enclose every point."""
        values = [*self.span, *(point.value for point in self.points)]
        steps = (size * 10**power // 10 for power in count(1) for size in (10, 20, 25, 50))
        for step in steps:
            low, high = math.floor(min(values) / step), math.ceil(max(values) / step)
            if high - low <= _MOST_STEPS:
                break
        return range(low * step, max(high, low + 1) * step + 1, step)

    def _y(self, value: int) -> str:
        low, high = self._axis[0], self._axis[-1]
        return f"{100 * (high - value) / (high - low):.1f}"

    @property
    def ticks(self) -> list[Tick]:
        return [Tick(value, self._y(value)) for value in self._axis]

    @cached_property
    def dots(self) -> list[Dot]:
        gaps = len(self.points) - 1
        return [
            Dot(point, f"{100 * index / gaps if gaps else 50:.1f}", self._y(point.value))
            for index, point in enumerate(self.points)
        ]

    @property
    def line(self) -> str:
        return " ".join(f"{dot.x},{dot.y}" for dot in self.dots)

    @property
    def summary(self) -> str:
        """What the picture shows, for someone who cannot see it."""
        values = [point.value for point in self.points]
        first, last, low, high = (
            intcomma(value) + self.unit
            for value in (values[0], values[-1], min(values), max(values))
        )
        return _(
            "%(title)s: from %(first)s to %(last)s. The lowest is %(low)s and the highest %(high)s."
        ) % {"title": self.title, "first": first, "last": last, "low": low, "high": high}
