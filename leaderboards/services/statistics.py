"""What a profile shows: records, trends and the calendar of daily deals."""

from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from core.charts import LineChart, Point
from games.engine import VARIANTS, Variant
from games.models import Game
from games.months import Month

from .. import results
from ..models import Record
from ..results import Result

TREND_GAMES = 50
#: The win rate at each game of the trend is that of this many games, up to and including it.
RATE_GAMES = 20

_FIGURES = [
    *["played", "won", "win_rate", "streak", "best_streak", "best_score", "average_score"],
    *["fastest_win_seconds", "fewest_moves"],
]


class Statistics(NamedTuple):
    variant: Variant
    overall: Record
    unaided: Record

    def as_json(self) -> dict[str, Any]:
        return {
            "variant": self.variant.slug,
            "overall": {name: getattr(self.overall, name) for name in _FIGURES},
            "unaided": {name: getattr(self.unaided, name) for name in _FIGURES},
        }


def statistics_of(player: User) -> list[Statistics]:
    """For each variant that the player has a result in."""
    records = {(each.variant, each.unaided): each for each in Record.objects.filter(player=player)}
    return [
        Statistics(variant, records[slug, False], records[slug, True])
        for slug, variant in VARIANTS.items()
        if (slug, False) in records
    ]


def trends(*, player: User, variant: Variant) -> list[LineChart]:
    """Score and win rate over the latest games. One game is no trend."""
    latest = results.counted(player=player, variant=variant.slug).reverse()
    played = list(results.read(latest[: TREND_GAMES + RATE_GAMES - 1]))[::-1]
    scores, rates = [], []
    for index in range(len(played))[-TREND_GAMES:]:
        result, recent = played[index], played[: index + 1][-RATE_GAMES:]
        # Translators: a date, in Django's date format.
        label = date_format(result.day, _("j M Y"))
        scores.append(Point(label, result.score, marked=result.won))
        rates.append(Point(label, round(100 * sum(each.won for each in recent) / len(recent))))
    if len(scores) < 2:
        return []
    return [
        LineChart(
            ngettext(
                "Score in the last %(count)s game", "Score in the last %(count)s games", len(scores)
            )
            % {"count": len(scores)},
            scores,
            mark=_("Won"),
        ),
        LineChart(
            ngettext(
                "Win rate, over %(count)s game at a time",
                "Win rate, over %(count)s games at a time",
                RATE_GAMES,
            )
            % {"count": RATE_GAMES},
            rates,
            unit=_("%(number)s%%") % {"number": ""},
            span=(0, 100),
        ),
    ]


def best_dailies(*, player: User, month: Month) -> dict[date, Result]:
    """The best of each day's daily deals, for at least the days of this month."""
    start = datetime.combine(month.first, time(), UTC)
    # A range of endings lets the player's index find the month. The last deal may end a day late.
    endings = (start, start + timedelta(days=32))
    games = results.counted(player=player, kind=Game.Kind.DAILY, finished_at__range=endings)
    worst_first = sorted(results.read(games), key=lambda result: (result.won, result.score))
    return {result.day: result for result in worst_first}
