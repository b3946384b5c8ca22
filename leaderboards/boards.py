"""Which boards there are, and which result a player has on each."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from .results import Result


class Period(TextChoices):
    DAILY = "daily", _("Daily deal")
    TODAY = "today", _("Today")
    WEEK = "week", _("This week")
    ALL_TIME = "all-time", _("All time")


class Leaderboard(NamedTuple):
    variant: str
    period: Period
    #: Any day of the period.
    day: date
    unaided: bool = False
    #: Each board has a twin for bots.
    bots: bool = False

    @property
    def first_day(self) -> date | None:
        if self.period == Period.ALL_TIME:
            return None
        return monday_of(self.day) if self.period == Period.WEEK else self.day

    @property
    def key(self) -> str:
        """Such as `spider-2 week 2026-03-02 unaided`."""
        name = f"{self.variant} {self.period} {self.first_day or 'ever'}"
        return name + " unaided" * self.unaided + " bots" * self.bots


class Best(NamedTuple):
    """A player's best result on a board: the columns of an `Entry`."""

    board: str
    player_id: int
    game_id: UUID
    score: int
    milliseconds: int
    finished_at: datetime

    @property
    def order(self) -> tuple[int, int, datetime, int]:
        """Lower is better."""
        return -self.score, self.milliseconds, self.finished_at, self.player_id


#: `Best.order`, for the database.
ORDER = ("-score", "milliseconds", "finished_at", "player_id")


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def candidates(result: Result, today: date) -> Iterator[Best]:
    """The result on each board that it counts for. Past days' high scores are not kept."""
    # A strict game is a loss even if no card was moved, but its opening score was not earned.
    if result.too_fast or (result.strict and not result.moves):
        return
    day = result.day
    periods = [Period.ALL_TIME]
    if result.is_daily:
        periods.append(Period.DAILY)
    if day >= monday_of(today):
        periods.append(Period.WEEK)
    if day >= today:
        periods.append(Period.TODAY)
    figures = (result.game_id, result.score, result.milliseconds, result.finished_at)
    for period in periods:
        for unaided in {False, result.unaided}:
            board = Leaderboard(result.variant, period, day, unaided, result.by_bot)
            yield Best(board.key, result.player_id, *figures)


def best_of(contenders: Iterable[Best]) -> set[Best]:
    """One for each player on each board. Of two that are equal, the first given is kept."""
    best: dict[tuple[str, int], Best] = {}
    for contender in contenders:
        held = best.setdefault((contender.board, contender.player_id), contender)
        if held is not contender and contender.order < held.order:
            best[contender.board, contender.player_id] = contender
    return set(best.values())
