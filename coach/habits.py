"""What a player's analyses add up to: how accurately they play, and what they get wrong."""

from collections import Counter
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from django.db.models import Window
from django.db.models.functions import RowNumber
from django.utils.formats import date_format
from django.utils.functional import Promise
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.charts import LineChart, Point
from games import engine, expert
from games.expert import KINDS, Kind, Reason

from .analyses import address_of
from .models import Analysis

#: Of each level.
LATEST_GAMES = 30


class Habit(NamedTuple):
    name: str | Promise
    advice: str | Promise


HABITS = {
    Kind.SPACES: Habit(
        _("Wasting spaces"),
        _("Use a space to sort other columns, and fill it for good only when you have to."),
    ),
    Kind.SUITS: Habit(
        _("Leaving suits apart"),
        _("Join cards in suit before you cover them, and part them only for a gain."),
    ),
    Kind.TURNING: Habit(
        _("Turning the wrong card"),
        _("When you could turn a card in several columns, see which leaves you the most moves."),
    ),
    Kind.DIGGING: Habit(
        _("Digging in a long column"),
        _("The column with the fewest hidden cards is your nearest space, so dig there first."),
    ),
    Kind.DEALING: Habit(
        _("Dealing too soon"),
        _("Before you deal, finish what you can, turn what you can, and join what is in suit."),
    ),
    Kind.TIDYING: Habit(
        _("Leaving the table untidy"),
        _("Make the moves that need a card before you put another on it."),
    ),
    Kind.KINGS: Habit(
        _("Misplacing Kings"),
        _("Give a King a space when that frees hidden cards, but think twice if it is your last."),
    ),
    Kind.PACING: Habit(
        _("Passing over a run"),
        _("When all thirteen cards of a suit are in sight, look for a way to bring them together."),
    ),
}


@dataclass(frozen=True)
class Summary:
    """A player's latest analysed games of one level, oldest first."""

    variant: engine.Variant
    analyses: list[Analysis]

    @property
    def accuracy(self) -> int:
        return round(fmean(each.accuracy or 0 for each in self.analyses))

    @property
    def chart(self) -> LineChart | None:
        count = len(self.analyses)
        if count < 2:
            return None
        points = [
            Point(
                # Translators: a date, in Django's date format.
                date_format(each.game.finished_at or each.created_at, gettext("j M Y")),
                each.accuracy or 0,
                marked=each.game.status == each.game.Status.WON,
            )
            for each in self.analyses
        ]
        title = ngettext("Accuracy in %(count)s game", "Accuracy in %(count)s games", count)
        return LineChart(title % {"count": count}, points, mark=gettext("Won"), span=(0, 100))

    @property
    def commonest(self) -> "Commonest | None":
        """Of habits that are as common, the one seen last."""
        seen = [
            (KINDS[mistake["reason"]], each.game_id)
            for each in reversed(self.analyses)
            for mistake in each.mistakes
            # A weaker line has no one cause, so it is no habit.
            if mistake["reason"] != Reason.WEAKER_LINE
        ]
        if not seen:
            return None
        ((kind, count),) = Counter(kind for kind, _game in seen).most_common(1)
        latest = next(game_id for each, game_id in seen if each is kind)
        total = sum(len(each.mistakes) for each in self.analyses)
        return Commonest(kind, HABITS[kind], count, total, address_of(latest))


class Commonest(NamedTuple):
    kind: Kind
    habit: Habit
    times: int
    out_of: int
    example: str


def summaries(player: User) -> list[Summary]:
    """One for each level with an analysis. A game played with the coach's help is left out."""
    own = Analysis.objects.filter(game__player=player, game__coached=False).exclude(accuracy=None)
    # One query for all the levels, since each would pass over every game of the player's.
    place = Window(RowNumber(), partition_by="game__variant", order_by="-game__finished_at")
    # Only their keys are sorted: a whole row is long.
    keys = own.filter(game__seq__gt=1).alias(place=place).filter(place__lte=LATEST_GAMES)
    read = Analysis.objects.select_related("game").defer("steps", "game__stored_position")
    latest = list(read.filter(pk__in=keys.values("pk")).order_by("-game__finished_at"))
    levels = {slug: [one for one in latest if one.game.variant == slug] for slug in expert.LEVELS}
    return [Summary(engine.VARIANTS[slug], found[::-1]) for slug, found in levels.items() if found]
