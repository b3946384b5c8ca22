"""The rules of a game of peaks."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from core.templatetags.figures import and_list

from ...engine.messages import ngettext
from ...engine.peaks import Peaks
from ...translating import translate
from .cards import cards_rule
from .phrases import Rule, Topic, counted, rule
from .scores import score_rule
from .stocks import waste_rule


def peaks_rules(game: Peaks) -> Iterator[Rule]:
    size = len(game.covers)
    yield rule(
        Topic.AIM,
        _("Clear the peaks"),
        _("Clear the peaks. That wins, whatever is left in the stock."),
    )
    yield cards_rule(game)
    brief = ngettext(
        "%(count)s peak of %(size)s cards, with the last row face up",
        "%(count)s peaks of %(size)s cards in all, with the last row face up",
    )
    dealt = ngettext(
        "%(size)s cards are dealt as %(count)s peak, in overlapping rows of %(rows)s.",
        "%(size)s cards are dealt as %(count)s peaks, in overlapping rows of %(rows)s.",
    )
    yield rule(
        Topic.LAYOUT,
        counted(brief, game.peaks, size=size),
        counted(dealt, game.peaks, size=size, rows=and_list(map(len, game.rows))),
        _("Only the last row is face up. Any other card turns up as soon as it is free."),
        _("The next card starts the waste."),
    )
    yield rule(
        Topic.MOVES,
        _("A free card onto the waste, one rank up or down"),
        translate(game.free_rule),
        translate(game.waste_rule),
        _("Suits do not matter, and a streak may change direction at any card."),
    )
    yield waste_rule(
        game.stock,
        len(game.cards) - size - 1,
        _("You may deal at any time, even when a card could be played."),
    )
    figures = {"start": game.scoring.start, "points": game.peak_points}
    yield score_rule(
        game.scoring,
        _("From %(start)s, with more for each card of a streak and %(points)s a peak") % figures,
        _(
            "The first card that you play earns 1, the next 2, the next 3, and so on. "
            "Each deal starts the count again."
        ),
        _("Clearing a peak earns %(points)s more.") % figures,
    )
