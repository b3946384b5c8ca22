"""The rules of a game played on columns: a few sentences for each of its policies."""

from collections.abc import Iterator
from itertools import groupby

from ...engine.policies.building import Building, Space, Suits
from ...engine.policies.layout import DOWN, UP, Layout
from ...engine.policies.sides import Kind, Side
from ...engine.policies.stock import RowDeal, Spaces, WasteDeal
from ...engine.tableau import Tableau
from .goals import aim_rule, stock_size, tableau_score_rule
from .phrases import Rule, cards_rule, counted, listed, number, rule, waste_rule

_SUITS = {
    Suits.ANY: "of any suit",
    Suits.SAME: "of the same suit",
    Suits.COLOUR: "of the same colour",
    Suits.ALTERNATE: "of the other colour",
}
_SPACES = {
    Space.ANY: "any card, or any cards that move together",
    Space.KING: "only a King, alone or with the cards that move with it",
    Space.NOTHING: "nothing",
}
_DEALS = {
    Spaces.REFUSE: "but not while a column is empty",
    Spaces.FILL: "even onto empty columns",
    Spaces.SKIP: "passing over empty columns",
}


def tableau_rules(game: Tableau) -> Iterator[Rule]:
    yield aim_rule(game)
    yield cards_rule(game)
    yield _layout(game.layout)
    yield _building(game.building)
    yield _lifting(game.building)
    yield _spaces(game.building, game.refills)
    if game.reserve:
        yield _reserve(game.reserve)
    yield _stock(game)
    if game.late_building:
        yield _late(game.building, game.late_building)
    yield tableau_score_rule(game)


def _layout(layout: Layout) -> Rule:
    heights = [len(column) for column in layout.columns]
    columns = counted(len(heights), "column")
    groups = [(len(list(alike)), height) for height, alike in groupby(heights)]
    if len(groups) == 1:
        shape = f"{columns} of {counted(heights[0], 'card')}"
    elif len(groups) == 2:
        parts = (f"{number(count)} of {counted(height, 'card')}" for count, height in groups)
        shape = f"{columns}: {listed(parts)}"
    else:
        shape = f"{columns}, of {listed(heights)} cards"

    has_hidden = any(DOWN in column for column in layout.columns)
    if not has_hidden:
        brief, faces = "all face up", "Every card in them is face up."
    elif layout == Layout.closed(heights):
        brief, faces = "last card face up", "Only the last card of each is face up."
    else:
        brief = "partly face up"
        faces = f"{'; '.join(_faces(layout))}."
    return rule(
        "Layout",
        f"{shape}; {brief}",
        f"There are {shape}.",
        faces,
        "A face-down card turns up as soon as it is uncovered." if has_hidden else None,
    )


def _faces(layout: Layout) -> Iterator[str]:
    for index, (pattern, alike) in enumerate(groupby(layout.columns)):
        count = len(list(alike))
        stretches = (
            f"{number(len(list(cards)))} {'up' if face == UP else 'down'}"
            for face, cards in groupby(pattern)
        )
        how = ", ".join(stretches) if DOWN in pattern else "all face up"
        which = f"in the {'next' if index else 'first'} {number(count)}"
        yield f"{'in each' if count == len(layout.columns) else which}, the cards lie {how}"


def _building(building: Building) -> Rule:
    link = building.build
    return rule(
        "Moves",
        f"onto a card one higher, {_SUITS[link.suits]}" + ("; King on Ace" if link.wraps else ""),
        f"A card goes on a column whose last card is one rank higher, {_SUITS[link.suits]}.",
        "A King may go on an Ace." if link.wraps else "Nothing goes on an Ace.",
    )


def _lifting(building: Building) -> Rule:
    link = building.lift
    if link is None:
        return rule(
            "Moving together",
            "any face-up card, with all that lies on it",
            "Any face-up card can move, and all that lies on it goes too, in order or not.",
        )
    return rule(
        "Moving together",
        f"a run {link.suits.value}" + (", even from Ace to King" if link.wraps else ""),
        building.lift_rule,
        "The run may pass from an Ace to a King." if link.wraps else None,
        "You may take all of it, or any number of cards from its end.",
    )


def _spaces(building: Building, refills: tuple[str, ...]) -> Rule:
    takes = _SPACES[building.space]
    brief = f"take {takes.partition(',')[0]}"
    if not refills:
        return rule("Spaces", brief, f"An empty column takes {takes}.")
    sources = ", or else ".join(f"the {pile}" for pile in refills)
    return rule(
        "Spaces",
        f"fill themselves, and later {brief}",
        f"An empty column fills itself at once from {sources}; several fill from left to right.",
        f"When there is no card to fill it, it takes {takes}.",
    )


def _reserve(side: Side) -> Rule:
    several = len(side.names) > 1
    name = counted(len(side.names), side.kind) if several else f"the {side.kind.title()}"
    room = counted(side.capacity, "card") if side.capacity else "any number of cards"
    taken = "one card at a time" if side.one_at_a_time else "any cards that move together"
    sources = " or ".join(f"a {kind}" for kind in side.takes_from)
    return rule(
        "Reserve",
        f"{name}, for {room}{' each' if several else ''}",
        f"You can put cards aside in {name}, empty at first.",
        f"{'Each' if several else 'It'} holds {room}, and takes {taken} from {sources}.",
        "A card plays back to a column by the usual rules."
        if side.capacity == 1
        else "They keep their order, and only the last of them can be played back to a column.",
        f"Cards do not move from {side.kind} to {side.kind}."
        if several and side.kind not in side.takes_from
        else None,
    )


def _stock(game: Tableau) -> Rule:
    size = stock_size(game)
    if not size:
        return rule("Stock", "none", "There is no stock: every card is dealt at the start.")
    match game.stock:
        case WasteDeal():
            places = [Kind.COLUMN, *(side.kind for side in game.goal.sides)]
            targets = " or ".join(f"a {kind}" for kind in places)
            return waste_rule(game.stock, size, f"The waste’s last card can go to {targets}.")
        case RowDeal():
            return _row_deal(game, game.stock.spaces, size)
    raise NotImplementedError(f"The rulebook has no words for {type(game.stock).__name__}.")


def _row_deal(game: Tableau, spaces: Spaces, size: int) -> Rule:
    columns = len(game.columns)
    full, over = divmod(size, columns)
    short = f"the first {counted(over, 'column')}"
    if not full:
        dealing = f"It deals once, a face-up card onto each of {short}."
    else:
        dealing = "A deal puts one face-up card on each column, from left to right. "
        if spaces is Spaces.SKIP:
            dealing += "The last deal stops when the cards do."
        else:
            last = f", and then a short one onto {short}" if over else ""
            dealing += f"That makes {counted(full, 'deal')}{last}."
    about_spaces = {
        Spaces.REFUSE: "You cannot deal while a column is empty, unless there are fewer than "
        f"{number(columns)} cards in play outside the stock, when they could not all be filled.",
        Spaces.FILL: "You may deal while a column is empty, and it takes its card like any other.",
        Spaces.SKIP: "A deal passes over empty columns. If all are empty, it puts one card on "
        "the first.",
    }
    return rule(
        "Stock",
        f"{counted(size, 'card')}, dealt {'a row at a time' if full else 'once'}, {_DEALS[spaces]}",
        f"The other {number(size)} cards are the stock.",
        dealing,
        about_spaces[spaces],
        "Cards put aside count as in play, and an empty place for them never stops a deal."
        if game.reserve and spaces is Spaces.REFUSE
        else None,
    )


def _late(early: Building, late: Building) -> Rule:
    """The rules that change when the stock runs out."""
    changed = [
        new
        for describe in (_building, _lifting, lambda building: _spaces(building, ()))
        if (new := describe(late)) != describe(early)
    ]
    return rule(
        "After the last deal",
        "; ".join(f"{new.topic} {new.brief}".lower() for new in changed),
        "Once the stock is empty, the rules change.",
        *(new.text for new in changed),
    )
