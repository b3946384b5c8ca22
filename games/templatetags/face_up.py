"""Template tags that draw a whole deal face up. The page must also have `{% card_sprite %}`."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.utils.translation import gettext as _

from games import engine
from games.engine.deal_shape import Shape

from ..guide.pictures import WIDTH, Picture, Spot
from ..translating import card_name

register = template.Library()

#: In the units of a card: from one column to the next, and how much of a covered card shows.
_PITCH, _STRIP = 108, 52


@register.inclusion_tag("cards/parts/opening.svg")
def face_up_table(variant: engine.Variant, deck: engine.Cards) -> dict[str, Any]:
    """Drawn from the opening position itself, so it shows what will really be dealt."""
    shape, piles = Shape.of(variant), engine.opening(variant, deck).piles
    spots: list[Spot] = []
    sentences = []
    for index, height in enumerate(shape.heights):
        if shape.is_in_rows:
            first = sum(shape.heights[:index])
            cards = tuple(piles[f"p{first + n}"][0]._replace(face_up=True) for n in range(height))
            places = zip(shape.offsets[index], cards, strict=True)
            spots += (Spot(offset * WIDTH // 2, index * _STRIP, card) for offset, card in places)
            sentences.append(
                _("Row %(number)s: %(cards)s.") % {"number": index + 1, "cards": _names(cards)}
            )
        else:
            cards = tuple(card._replace(face_up=True) for card in piles[f"t{index}"])
            spots += (Spot(index * _PITCH, n * _STRIP, card) for n, card in enumerate(cards))
            sentences.append(
                _("Column %(number)s: %(cards)s.") % {"number": index + 1, "cards": _names(cards)}
            )
    return {"picture": Picture(tuple(spots)), "label": " ".join(sentences)}


@register.inclusion_tag("cards/parts/opening.svg")
def face_up_stock(shape: Shape, deck: engine.Cards, *, reverse: bool = False) -> dict[str, Any]:
    """The next card first, in rows as wide as the table."""
    stock, across = deck[shape.table :][:: -1 if reverse else 1], max(shape.widths)
    spots = (Spot(n % across * _PITCH, n // across * _STRIP, card) for n, card in enumerate(stock))
    picture = Picture(tuple(spots))
    return {
        # A short stock is padded, or its cards would be drawn larger than the table's.
        "picture": {
            "spots": picture.spots,
            "width": (across - 1) * _PITCH + WIDTH,
            "height": picture.height,
        },
        "label": _("The stock, from its next card: %(cards)s.") % {"cards": _names(stock)},
    }


def _names(cards: Iterable[engine.Card]) -> str:
    return ", ".join(map(card_name, cards))
