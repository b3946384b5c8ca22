"""The rules of a game of pairs."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from core.templatetags.figures import and_list

from ...engine.messages import ngettext
from ...engine.pyramid import Pyramid
from ...translating import translate
from .cards import cards_rule
from .phrases import Rule, Topic, counted, rule
from .scores import score_rule, turnover_cost
from .stocks import waste_rule


def pyramid_rules(game: Pyramid) -> Iterator[Rule]:
    size = sum(map(len, game.rows))
    yield rule(
        Topic.AIM,
        _("Clear the pyramid"),
        _("Clear the pyramid. That wins, whatever is left in the stock and the waste."),
    )
    yield cards_rule(game)
    brief = ngettext(
        "A pyramid of %(n)s card, all face up", "A pyramid of %(n)s cards, all face up"
    )
    dealt = ngettext(
        "%(size)s cards are dealt face up in %(count)s row, each row overlapping the one above it.",
        "%(size)s cards are dealt face up in %(count)s rows, each row overlapping "
        "the one above it.",
    )
    yield rule(Topic.LAYOUT, counted(brief, size), counted(dealt, len(game.rows), size=size))
    yield rule(
        Topic.MOVES,
        _("Pair free cards that total 13"),
        translate(game.free_rule),
        _("Only free cards can be played, so a card never pairs with one that covers it."),
        translate(game.pair_rule),
        _(
            "Suits do not matter. Number cards count as marked, and the rest thus: Ace "
            "1, Jack 11 and Queen 12."
        ),
    )
    yield waste_rule(
        game.stock,
        len(game.cards) - size,
        _("The stock shows its next card. That card is free, and so is the waste’s last."),
    )
    figures = {
        "start": game.scoring.start,
        "points": game.match_points,
        "bonuses": and_list(game.row_points),
    }
    yield score_rule(
        game.scoring,
        _("From %(start)s, with %(points)s a match and a bonus for each row") % figures,
        _("A match earns %(points)s, and a King counts as a match.") % figures,
        _("Clearing the rows earns %(bonuses)s, from the base to the peak.") % figures,
        turnover_cost(game.stock),
    )
