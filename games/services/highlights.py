"""What a finished game means to its player, by itself: a best, a streak, par."""

from collections.abc import Iterator
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db.models import Max, Min
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ..models import Game
from . import streaks

#: In the order that they are told.
CODES = ("best", "rank", "club", "streak", "par", "earned")


class Highlight(NamedTuple):
    code: str
    text: str
    #: The page that says more.
    url: str | None = None
    #: Whether it says only what was not reached. Such things are told last.
    falls_short: bool = False


def highlights(game: Game) -> list[Highlight]:
    return [*_best(game), *_daily_streak(game), *_par(game)]


def _best(game: Game) -> Iterator[Highlight]:
    wins = game.player.games.results().filter(variant=game.variant, status=Game.Status.WON)
    if not wins.filter(pk=game.pk).exists():
        return
    earlier = wins.filter(finished_at__lt=game.finished_at)
    best = earlier.aggregate(score=Max("score"), time=Min("milliseconds"))
    if best["score"] is None:
        text = _("Your first win at this game.")
    elif game.score > best["score"]:
        text = _("Your best score yet, up from %(score)s.")
    elif game.milliseconds < best["time"]:
        text = _("Your fastest win yet.")
    else:
        text = _("Your best score is %(score)s.") % {"score": intcomma(best["score"])}
        yield Highlight("best", text, falls_short=True)
        return
    yield Highlight("best", text % {"score": intcomma(best["score"])})


def _daily_streak(game: Game) -> Iterator[Highlight]:
    if game.is_in_streak and (days := streaks.streak(game.player)):
        text = ngettext(
            "Your daily streak is %(days)s day.", "Your daily streak is %(days)s days.", days
        )
        yield Highlight("streak", text % {"days": intcomma(days)})


def _par(game: Game) -> Iterator[Highlight]:
    if game.status != Game.Status.WON or game.deal.par is None:
        return
    lead = game.score - game.deal.par
    if lead > 0:
        text = ngettext(
            "You beat par by %(points)s point.", "You beat par by %(points)s points.", lead
        )
    elif lead < 0:
        text = ngettext("%(points)s point short of par.", "%(points)s points short of par.", -lead)
    else:
        text = _("You matched par.")
    yield Highlight("par", text % {"points": intcomma(abs(lead))}, falls_short=lead < 0)
