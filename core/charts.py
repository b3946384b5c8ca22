"""Charts that the server draws as SVG.

Include `site/charts/line.html` or `series.html` with a `chart`, on a page that links
`css/charts.css`. Places are percentages of the plot, so a chart fills any width while its text and
lines keep their size.
"""

import math
from collections.abc import Mapping, Sequence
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


class Axis(NamedTuple):
    #: From the bottom of the plot to its top.
    values: range

    @classmethod
    def enclosing(cls, values: Sequence[int]) -> "Axis":
        """With a round value at each tick."""
        steps = (size * 10**power // 10 for power in count(1) for size in (10, 20, 25, 50))
        for step in steps:
            low, high = math.floor(min(values) / step), math.ceil(max(values) / step)
            if high - low <= _MOST_STEPS:
                break
        return cls(range(low * step, max(high, low + 1) * step + 1, step))

    def y(self, value: int) -> str:
        low, high = self.values[0], self.values[-1]
        return f"{100 * (high - value) / (high - low):.1f}"

    @property
    def ticks(self) -> list[Tick]:
        return [Tick(value, self.y(value)) for value in self.values]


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
    def _axis(self) -> Axis:
        return Axis.enclosing([*self.span, *(point.value for point in self.points)])

    @property
    def ticks(self) -> list[Tick]:
        return self._axis.ticks

    @cached_property
    def dots(self) -> list[Dot]:
        gaps = len(self.points) - 1
        return [
            Dot(point, f"{100 * index / gaps if gaps else 50:.1f}", self._axis.y(point.value))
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


class Series(NamedTuple):
    name: str
    #: From left to right, each a distance along the plot and a value. The first is at 0.
    points: Sequence[tuple[float, int]]
    #: Which of the twelve styles of line it has, from 0.
    style: int
    replay: str = ""

    @property
    def last(self) -> int:
        return self.points[-1][1]


@dataclass(frozen=True)
class SeriesChart:
    """A few named lines on one plot. Its key lists them, with the value that each ends on."""

    title: str
    series: Sequence[Series]
    #: Labels along the bottom, by distance. The furthest is the plot's right edge.
    marks: Mapping[float, str]
    #: Whether a value holds until the next point, and after the last.
    is_stepped: bool = False

    @cached_property
    def _axis(self) -> Axis:
        """From nothing to the highest value, so that the lines use the whole height."""
        highest = max((value for each in self.series for _at, value in each.points), default=0)
        half = max(math.ceil(highest / 2), 1)
        return Axis(range(0, 2 * half + 1, half))

    def _x(self, distance: float) -> str:
        return f"{min(100 * distance / max(self.marks), 100):.1f}"

    @property
    def ticks(self) -> list[Tick]:
        return self._axis.ticks

    @property
    def labels(self) -> list[tuple[str, str]]:
        return [(self._x(distance), label) for distance, label in self.marks.items()]

    @property
    def paths(self) -> list[tuple[int, str]]:
        """For each series, its style and the `d` of an SVG path."""
        segment, end = ("H{}V{}", "H100") if self.is_stepped else ("L{} {}", "")
        paths = []
        for each in self.series:
            steps = (segment.format(self._x(at), self._axis.y(value)) for at, value in each.points)
            paths.append((each.style, f"M0 {self._axis.y(each.points[0][1])}{''.join(steps)}{end}"))
        return paths
