"""The rules of a game played on columns: a few sentences for each of its policies."""

from collections.abc import Iterator

from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from ...engine import LAST_DEAL_NUMBER
from ...engine.messages import ngettext
from ...engine.policies.building import Building, Space, Suits
from ...engine.policies.goal import Foundations
from ...engine.policies.sides import Kind, Side
from ...engine.state import STOCK, WASTE
from ...engine.tableau import Tableau
from ...translating import translate
from .cards import cards_rule, layout_rule
from .goals import aim_rule
from .phrases import Rule, Topic, counted, notes, rule
from .scores import tableau_score_rule
from .stocks import stock_rule

#: Each has the brief, the brief for when the rule begins after the last deal, and the sentence.
_BUILDS = {
    Suits.ANY: (
        _("Onto a card one higher, of any suit"),
        _("Moves onto a card one higher, of any suit"),
        _("A card goes on a column whose last card is one rank higher, of any suit."),
    ),
    Suits.SAME: (
        _("Onto a card one higher, of the same suit"),
        _("Moves onto a card one higher, of the same suit"),
        _("A card goes on a column whose last card is one rank higher, of the same suit."),
    ),
    Suits.COLOUR: (
        _("Onto a card one higher, of the same colour"),
        _("Moves onto a card one higher, of the same colour"),
        _("A card goes on a column whose last card is one rank higher, of the same colour."),
    ),
    Suits.ALTERNATE: (
        _("Onto a card one higher, of the other colour"),
        _("Moves onto a card one higher, of the other colour"),
        _("A card goes on a column whose last card is one rank higher, of the other colour."),
    ),
}
_SPACES = {
    Space.ANY: (
        _("Take any card"),
        _("Spaces take any card"),
        _("An empty column takes any card, or any cards that move together."),
    ),
    Space.KING: (
        _("Take only a King"),
        _("Spaces take only a King"),
        _("An empty column takes only a King, alone or with the cards that move with it."),
    ),
    Space.NOTHING: (
        _("Take nothing"),
        _("Spaces take nothing"),
        _("An empty column takes nothing."),
    ),
}
#: The brief and the sentence, where spaces fill themselves for as long as they can.
_REFILLED_SPACES = {
    Space.ANY: (
        _("Fill themselves, and later take any card"),
        _("When there is no card to fill it, it takes any card, or any cards that move together."),
    ),
    Space.KING: (
        _("Fill themselves, and later take only a King"),
        _(
            "When there is no card to fill it, it takes only a King, alone or with the "
            "cards that move with it."
        ),
    ),
    Space.NOTHING: (
        _("Fill themselves, and later take nothing"),
        _("When there is no card to fill it, it takes nothing."),
    ),
}
_REFILLS = {
    (STOCK,): _(
        "An empty column fills itself at once from the stock; several fill from left to right."
    ),
    (WASTE,): _(
        "An empty column fills itself at once from the waste; several fill from left to right."
    ),
    (WASTE, STOCK): _(
        "An empty column fills itself at once from the waste, or else the stock; "
        "several fill from left to right."
    ),
    (STOCK, WASTE): _(
        "An empty column fills itself at once from the stock, or else the waste; "
        "several fill from left to right."
    ),
}
#: The brief for a run that lifts, and for one that may also wrap.
_LIFTS = {
    Suits.ANY: (_("A run of any suits"), _("A run of any suits, even from Ace to King")),
    Suits.SAME: (_("A run of one suit"), _("A run of one suit, even from Ace to King")),
    Suits.COLOUR: (_("A run of one colour"), _("A run of one colour, even from Ace to King")),
    Suits.ALTERNATE: (
        _("A run in alternating colours"),
        _("A run in alternating colours, even from Ace to King"),
    ),
}
_KING_ON_ACE = _("King on Ace")


def tableau_rules(game: Tableau) -> Iterator[Rule]:
    yield aim_rule(game)
    yield cards_rule(game)
    yield layout_rule(game.layout)
    yield _building(game.building)
    yield _lifting(game.building)
    yield _spaces(game.building.space, game.refills)
    if game.reserve:
        yield _reserve(game.reserve, has_foundations=isinstance(game.goal, Foundations))
    if game.sends_home:
        yield _safe_cards()
    yield stock_rule(game)
    if game.is_numbered:
        yield _numbers()
    if game.late_building:
        yield _late(game.building, game.late_building)
    yield tableau_score_rule(game)


def _building(building: Building, *, is_late: bool = False) -> Rule:
    link = building.build
    brief, late_brief, text = _BUILDS[link.suits]
    return rule(
        Topic.MOVES,
        notes(late_brief if is_late else brief, _KING_ON_ACE if link.wraps else None),
        text,
        _("A King may go on an Ace.") if link.wraps else _("Nothing goes on an Ace."),
    )


def _lifting(building: Building) -> Rule:
    link = building.lift
    if link is None:
        return rule(
            Topic.LIFTING,
            _("Any face-up card, with all that lies on it"),
            _("Any face-up card can move, and all that lies on it goes too, in order or not."),
        )
    brief, wrapping_brief = _LIFTS[link.suits]
    room = _(
        "It moves only if it could go card by card. So the most that move together is one more "
        "than the free cells, doubled for each empty column but the one that they go to."
    )
    return rule(
        Topic.LIFTING,
        notes(
            wrapping_brief if link.wraps else brief,
            _("as many as the free cells and spaces allow") if building.needs_room else None,
        ),
        translate(building.lift_rule),
        _("The run may pass from an Ace to a King.") if link.wraps else None,
        _("You may take all of it, or any number of cards from its end."),
        room if building.needs_room else None,
    )


def _spaces(space: Space, refills: tuple[str, ...] = (), *, is_late: bool = False) -> Rule:
    if refills:
        brief, text = _REFILLED_SPACES[space]
        return rule(Topic.SPACES, brief, _REFILLS[refills], text)
    brief, late_brief, text = _SPACES[space]
    return rule(Topic.SPACES, late_brief if is_late else brief, text)


def _safe_cards() -> Rule:
    return rule(
        Topic.SAFE,
        _("Go to the foundations by themselves"),
        _("After each move, any card that is safe goes to its foundation by itself."),
        _(
            "Aces and Twos are always safe. Any other card is safe once both cards that could be "
            "built on it are home."
        ),
        _("Undo takes them back together with your move."),
    )


def _numbers() -> Rule:
    figures = {"last": number_format(LAST_DEAL_NUMBER, force_grouping=True)}
    return rule(
        Topic.NUMBERS,
        _("From 1 to %(last)s, as on Windows") % figures,
        _(
            "You can ask for a deal by its number, from 1 to %(last)s, and get the cards that "
            "Windows deals. It is played as practice."
        )
        % figures,
    )


def _reserve(side: Side, *, has_foundations: bool) -> Rule:
    match side:
        case Side(kind=Kind.CELL, capacity=1, takes_from=(Kind.COLUMN,)):
            brief = ngettext("%(count)s cell, for one card", "%(count)s cells, for one card each")
            text = ngettext(
                "You can put cards aside in %(count)s cell, empty at first.",
                "You can put cards aside in %(count)s cells, empty at first.",
            )
            return rule(
                Topic.RESERVE,
                counted(brief, len(side.names)),
                counted(text, len(side.names)),
                _("Each holds one card, and takes one card at a time from a column."),
                _("A card plays back to a column by the usual rules."),
                _("It can also go straight to its foundation.") if has_foundations else None,
                _("Cards do not move from cell to cell."),
            )
        case Side(kind=Kind.WEB, capacity=None, one_at_a_time=False, takes_from=(Kind.COLUMN,)):
            return rule(
                Topic.RESERVE,
                _("The Web, for any number of cards"),
                _("You can put cards aside in the Web, empty at first."),
                _(
                    "It holds any number of cards, and takes any cards that move together from "
                    "a column."
                ),
                _(
                    "They keep their order, and only the last of them can be played back to a "
                    "column."
                ),
            )
    raise NotImplementedError(f"The rulebook has no words for {side}. Add them to tableau.py.")


def _late(early: Building, late: Building) -> Rule:
    """The rules that change when the stock runs out."""
    changed = []
    if late.build != early.build:
        changed.append(_building(late, is_late=True))
    if late.lift != early.lift:
        changed.append(_lifting(late)._replace(brief=str(_("What moves together changes"))))
    if late.space != early.space:
        changed.append(_spaces(late.space, is_late=True))
    return rule(
        Topic.LATE,
        notes(*(new.brief for new in changed)),
        _("Once the stock is empty, the rules change."),
        *(new.text for new in changed),
    )
