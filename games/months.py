"""A month of daily deals, as the archive and the profile both lay it out."""

from calendar import Calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple


class Day(NamedTuple):
    date: date
    #: What the page has to say of that day, if anything.
    mark: object


@dataclass(frozen=True)
class Month:
    """The month that starts on `first`, in a calendar that runs from `earliest` to `today`."""

    first: date
    earliest: date
    today: date

    @classmethod
    def nearest(cls, day: date | None, *, earliest: date, today: date) -> "Month":
        return cls(min(max(day or today, earliest), today).replace(day=1), earliest, today)

    @property
    def last(self) -> date:
        return (self.first + timedelta(days=31)).replace(day=1) - timedelta(days=1)

    @property
    def earlier(self) -> date | None:
        return self.first - timedelta(days=1) if self.first > self.earliest else None

    @property
    def later(self) -> date | None:
        return self.last + timedelta(days=1) if self.last < self.today else None

    def weeks(self, marks: Mapping[date, object]) -> list[list[Day | None]]:
        """Monday first, with None for the days of other months."""
        return [
            [Day(day, marks.get(day)) if day.month == self.first.month else None for day in week]
            for week in Calendar().monthdatescalendar(self.first.year, self.first.month)
        ]
