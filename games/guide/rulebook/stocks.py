"""How the stock deals: a row at a time, or onto a waste."""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from ...engine.messages import ngettext
from ...engine.policies.goal import Foundations
from ...engine.policies.stock import RowDeal, Spaces, WasteDeal
from ...engine.tableau import Tableau
from .phrases import Rule, Topic, counted, notes, number, rule

_IN_ROWS = {
    Spaces.REFUSE: ngettext(
        "%(count)s card, dealt a row at a time, but not while a column is empty",
        "%(count)s cards, dealt a row at a time, but not while a column is empty",
    ),
    Spaces.FILL: ngettext(
        "%(count)s card, dealt a row at a time, even onto empty columns",
        "%(count)s cards, dealt a row at a time, even onto empty columns",
    ),
    Spaces.SKIP: ngettext(
        "%(count)s card, dealt a row at a time, passing over empty columns",
        "%(count)s cards, dealt a row at a time, passing over empty columns",
    ),
}
_ONCE = {
    Spaces.REFUSE: ngettext(
        "%(count)s card, dealt once, but not while a column is empty",
        "%(count)s cards, dealt once, but not while a column is empty",
    ),
    Spaces.FILL: ngettext(
        "%(count)s card, dealt once, even onto empty columns",
        "%(count)s cards, dealt once, even onto empty columns",
    ),
    Spaces.SKIP: ngettext(
        "%(count)s card, dealt once, passing over empty columns",
        "%(count)s cards, dealt once, passing over empty columns",
    ),
}
_ABOUT_SPACES = {
    Spaces.REFUSE: _(
        "You cannot deal while a column is empty, unless there are fewer than "
        "%(columns)s cards in play outside the stock, when they could not all be "
        "filled."
    ),
    Spaces.FILL: _("You may deal while a column is empty, and it takes its card like any other."),
    Spaces.SKIP: _(
        "A deal passes over empty columns. If all are empty, it puts one card on the first."
    ),
}
_THE_STOCK = ngettext(
    "The other %(count)s card is the stock.", "The other %(count)s cards are the stock."
)


def stock_size(game: Tableau) -> int:
    return len(game.cards) - sum(map(len, game.layout.columns))


def stock_rule(game: Tableau) -> Rule:
    size = stock_size(game)
    if not size:
        text = _("There is no stock: every card is dealt at the start.")
        return rule(Topic.STOCK, pgettext("stock", "None"), text)
    match game.stock:
        case WasteDeal() if isinstance(game.goal, Foundations):
            playing = _("The waste’s last card can go to a column or a foundation.")
            return waste_rule(game.stock, size, playing)
        case WasteDeal():
            return waste_rule(game.stock, size, _("The waste’s last card can go to a column."))
        case RowDeal():
            return _row_deal(game, game.stock.spaces, size)
    raise NotImplementedError(f"The rulebook has no words for {type(game.stock).__name__}.")


def waste_rule(stock: WasteDeal, size: int, playing: str | Promise) -> Rule:
    brief = ngettext(
        "%(n)s card, turned %(draw)s at a time onto a waste",
        "%(n)s cards, turned %(draw)s at a time onto a waste",
    )
    draw = ngettext(
        "A deal turns %(count)s card from it onto the waste.",
        "A deal turns %(count)s cards from it onto the waste.",
    )
    if stock.turnovers is None:
        passes = str(_("any number of passes"))
    else:
        passes = counted(ngettext("%(count)s pass", "%(count)s passes"), stock.turnovers + 1)
    return rule(
        Topic.STOCK,
        notes(counted(brief, size, draw=number(stock.draw)), passes),
        counted(_THE_STOCK, size),
        counted(draw, stock.draw),
        playing,
        *_turnovers(stock.turnovers),
    )


def _turnovers(limit: int | None) -> list[str | Promise]:
    if limit == 0:
        return [_("You go through the stock only once.")]
    again: str | Promise
    if limit is None:
        again = _(
            "Once the stock is empty you may turn the waste over to make a new one, as "
            "often as you like."
        )
    elif limit == 2:
        again = _(
            "Once the stock is empty you may turn the waste over to make a new one, "
            "twice, for three passes in all."
        )
    else:
        text = ngettext(
            "Once the stock is empty you may turn the waste over to make a new one, "
            "%(count)s time, for %(passes)s passes in all.",
            "Once the stock is empty you may turn the waste over to make a new one, "
            "%(count)s times, for %(passes)s passes in all.",
        )
        again = counted(text, limit, passes=number(limit + 1))
    return [again, _("Turning it over is a deal of its own, and draws no card.")]


def _row_deal(game: Tableau, spaces: Spaces, size: int) -> Rule:
    columns = len(game.columns)
    aside = _("Cards put aside count as in play, and an empty place for them never stops a deal.")
    return rule(
        Topic.STOCK,
        counted((_IN_ROWS if size >= columns else _ONCE)[spaces], size),
        counted(_THE_STOCK, size),
        *_deals(spaces, *divmod(size, columns)),
        _ABOUT_SPACES[spaces] % {"columns": number(columns)},
        aside if game.reserve and spaces is Spaces.REFUSE else None,
    )


def _deals(spaces: Spaces, full: int, over: int) -> list[str | Promise]:
    """For a stock of so many `full` rows, with some cards left `over`."""
    if not full:
        once = ngettext(
            "It deals once, a face-up card onto the first %(count)s column.",
            "It deals once, a face-up card onto each of the first %(count)s columns.",
        )
        return [counted(once, over)]
    row = _("A deal puts one face-up card on each column, from left to right.")
    if spaces is Spaces.SKIP:
        return [row, _("The last deal stops when the cards do.")]
    if over == 1:
        total = ngettext(
            "That makes %(count)s deal, and then a short one onto the first column.",
            "That makes %(count)s deals, and then a short one onto the first column.",
        )
    elif over:
        total = ngettext(
            "That makes %(count)s deal, and then a short one onto the first %(columns)s columns.",
            "That makes %(count)s deals, and then a short one onto the first %(columns)s columns.",
        )
    else:
        total = ngettext("That makes %(count)s deal.", "That makes %(count)s deals.")
    return [row, counted(total, full, columns=number(over))]
