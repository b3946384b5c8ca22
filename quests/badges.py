"""A month's badge. Nothing is stored: it is counted from the games whenever it is shown."""

from calendar import monthrange
from collections import Counter
from datetime import date
from fractions import Fraction
from math import ceil
from typing import Any, NamedTuple

from django.db.models import Count, TextChoices
from django.utils.translation import pgettext_lazy

from accounts.models import User
from games.models import DONE_QUEST, Game, GameQuerySet

from .plans import A_DAY


class Grade(TextChoices):
    BRONZE = "bronze", pgettext_lazy("badge", "Bronze")
    SILVER = "silver", pgettext_lazy("badge", "Silver")
    GOLD = "gold", pgettext_lazy("badge", "Gold")
    PERFECT = "perfect", pgettext_lazy("badge", "Perfect")


#: The share of a month's quests that each grade takes.
SHARES = dict(zip(Grade, map(Fraction, ("1/5", "2/5", "7/10", "1")), strict=True))


class Badge(NamedTuple):
    #: Its first day.
    month: date
    done: int

    @property
    def of(self) -> int:
        return A_DAY * monthrange(self.month.year, self.month.month)[1]

    @property
    def steps(self) -> dict[Grade, int]:
        """How many quests each grade takes."""
        return {grade: ceil(share * self.of) for grade, share in SHARES.items()}

    @property
    def grade(self) -> Grade | None:
        earned = [grade for grade, needed in self.steps.items() if self.done >= needed]
        return earned[-1] if earned else None

    @property
    def next_grade(self) -> Grade | None:
        return next((grade for grade, needed in self.steps.items() if self.done < needed), None)

    @property
    def to_next(self) -> int:
        return self.steps[self.next_grade] - self.done if self.next_grade else 0

    @property
    def art(self) -> str:
        return f"img/badges/{self.month.month:02}.svg"

    def as_json(self) -> dict[str, Any]:
        return {"done": self.done, "of": self.of, "badge": self.grade}


def wins(player: User | None) -> GameQuerySet:
    """The tries that reached their goals. A quest may have several."""
    return Game.objects.filter(DONE_QUEST, player=player, struck=False)


def done_by_day(games: GameQuerySet) -> dict[date, int]:
    counted = games.values_list("quest_day").annotate(Count("deal", distinct=True)).order_by()
    return {day: count for day, count in counted if day}


def in_month(player: User | None, day: date) -> GameQuerySet:
    last = day.replace(day=monthrange(day.year, day.month)[1])
    return wins(player).filter(quest_day__range=(day.replace(day=1), last))


def badge_of(player: User | None, day: date) -> Badge:
    """For the month that has this day."""
    return Badge(day.replace(day=1), sum(done_by_day(in_month(player, day)).values()))


def badges_of(player: User) -> list[Badge]:
    """For each month in which a quest was done, in order."""
    months: Counter[date] = Counter()
    for day, count in done_by_day(wins(player)).items():
        months[day.replace(day=1)] += count
    return [Badge(*each) for each in sorted(months.items())]


def shelves(player: User) -> dict[int, list[Badge]]:
    """All twelve for each year in which a quest was done, the latest year first."""
    done = dict(badges_of(player))
    return {
        year: [Badge(first, done.get(first, 0)) for first in _months_of(year)]
        for year in sorted({month.year for month in done}, reverse=True)
    }


def added_by(game: Game) -> Badge | None:
    """Its month's badge as this game left it, if it is the one that first did its quest."""
    if game.quest_day is None or game.status != Game.Status.WON or game.struck:
        return None
    earlier = in_month(game.player, game.quest_day).filter(finished_at__lt=game.finished_at)
    done = set(earlier.values_list("deal", flat=True))
    return None if game.deal_id in done else Badge(game.quest_day.replace(day=1), len(done) + 1)


def _months_of(year: int) -> list[date]:
    return [date(year, month, 1) for month in range(1, 13)]
