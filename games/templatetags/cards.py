"""Template tags that draw cards: the sprite, and diagrams made from it."""

import re
from dataclasses import dataclass
from typing import Any

from django import template
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.cards import CARDS, RANKS, SUITS

from ..guide import decks, looks
from ..translating import card_name

register = template.Library()

FACE_DOWN = "##"

# Diagrams are measured in the units of a card.
_WIDTH, _HEIGHT = 100, 140
_MARGIN = 6
_UNITS_PER_EM = 21


@register.inclusion_tag("cards/parts/sprite.html", takes_context=True)
def card_sprite(context: template.Context) -> dict[str, str]:
    """The hidden SVG that every `<use href="#card-…">` refers to, in the player's own look."""
    chosen = context["preference_attributes"]
    return {"deck": decks.sprite(chosen["deck"]), "back": looks.address("back", chosen["back"])}


register.simple_tag(looks.address, name="look_address")


@dataclass(frozen=True)
class Column:
    """A column of a diagram, of which the last `lifted` cards are picked out."""

    cards: list[str]
    lifted: int

    @classmethod
    def read(cls, text: str) -> "Column":
        resting, _, lifted = text.replace("]", "").partition("[")
        cards = resting.split() + lifted.split()
        for card in cards:
            if not re.fullmatch(f"{FACE_DOWN}|[{RANKS}][{SUITS}]", card):
                raise ValueError(f"{card!r} is not a card")
        return cls(cards, len(lifted.split()))

    def top_of(self, index: int, strip: int) -> int:
        """How far down the card at `index` lies, when a face-up card shows `strip` units."""
        return sum(8 if card == FACE_DOWN else strip for card in self.cards[:index])

    def describe(self, number: int) -> str:
        if not self.cards:
            return _("Column %(number)s: empty.") % {"number": number}
        hidden = self.cards.count(FACE_DOWN)
        names = [card_name(CARDS[card]) for card in self.cards[hidden:]]
        if hidden:
            backs = ngettext("%(count)s face down", "%(count)s face down", hidden)
            names.insert(0, backs % {"count": hidden})
        return _("Column %(number)s: %(cards)s.") % {"number": number, "cards": ", ".join(names)}


def read_columns(text: str) -> list[Column]:
    return [Column.read(column) for column in text.split("|")]


@register.inclusion_tag("cards/parts/diagram.svg")
def diagram(text: str, *, to: int = 0, refused: bool = False, deals: int = 0) -> dict[str, Any]:
    """Columns of cards, with a text alternative. The page must also have `{% card_sprite %}`.

    `{% diagram "## [8S 7S] | 9H | " to=2 %}` draws three columns, the last of them empty, and
    an arrow from the cards in brackets to the second, which must be their neighbour.
    `refused` crosses the arrow out, and `deals` adds a stock.
    """
    columns = read_columns(text)
    # A whole table has to shrink to fit a phone, where only large print can be read.
    face, strip, gap = ("large", 42, 12) if len(columns) > 5 else ("card", 28, 52)
    pitch = _WIDTH + gap
    drawn = [_place(column, n * pitch, face, strip) for n, column in enumerate(columns)]

    width = (len(columns) - 1) * pitch + _WIDTH
    height = max(column["last"] for column in drawn) + _HEIGHT
    stock = [{"x": width - _WIDTH - 20 * n, "y": height + 20} for n in range(deals)]
    if stock:
        height += 20 + _HEIGHT

    sentences = [column.describe(n) for n, column in enumerate(columns, 1)]
    if deals:
        holds = ngettext(
            "The stock holds %(count)s deal.", "The stock holds %(count)s deals.", deals
        )
        sentences.append(holds % {"count": deals})
    arrow = None
    if to:
        source = next(n for n, column in enumerate(columns) if column.lifted)
        arrow = _arrow(drawn[source], drawn[to - 1])
        sentences.append(_describe_move(columns[source], to, refused=refused))
    else:
        heads = (column.cards[-column.lifted] for column in columns if column.lifted)
        outline = _("The outline starts at the %(card)s.")
        sentences += [outline % {"card": card_name(CARDS[card])} for card in heads]

    width, height = width + 2 * _MARGIN, height + 2 * _MARGIN
    return {
        "view_box": f"{-_MARGIN} {-_MARGIN} {width} {height}",
        "width": f"{width / _UNITS_PER_EM:.1f}em",
        "label": " ".join(sentences),
        "columns": drawn,
        "stock": stock,
        "arrow": arrow,
        "refused": refused,
    }


def _place(column: Column, x: int, face: str, strip: int) -> dict[str, Any]:
    cards = [
        {
            "symbol": "card-back" if card == FACE_DOWN else f"{face}-{card}",
            "y": column.top_of(index, strip),
        }
        for index, card in enumerate(column.cards)
    ]
    last = column.top_of(max(len(cards) - 1, 0), strip)
    top = column.top_of(len(cards) - column.lifted, strip)
    outline = {"y": top, "height": last - top + _HEIGHT} if column.lifted else None
    return {"x": x, "cards": cards, "last": last, "outline": outline}


def _arrow(source: dict[str, Any], target: dict[str, Any]) -> dict[str, int]:
    """Where the arrow sits: between the columns, level with the end of the shorter."""
    return {
        "x": (source["x"] + target["x"] + _WIDTH) // 2,
        "y": min(source["last"], target["last"]) + _HEIGHT // 2,
        "direction": 1 if target["x"] > source["x"] else -1,
    }


def _describe_move(source: Column, to: int, *, refused: bool) -> str:
    if source.lifted > 1 and refused:
        sentence = _("The %(card)s, with what lies on it, cannot move to column %(number)s.")
    elif source.lifted > 1:
        sentence = _("The %(card)s, with what lies on it, moves to column %(number)s.")
    elif refused:
        sentence = _("The %(card)s cannot move to column %(number)s.")
    else:
        sentence = _("The %(card)s moves to column %(number)s.")
    return sentence % {"card": card_name(CARDS[source.cards[-source.lifted]]), "number": to}
