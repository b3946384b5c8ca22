"""A picture of a game's opening: where each card of a sample deal lies, in the units of a card."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy

from .. import engine
from ..engine.peaks import Peaks
from ..engine.policies.sides import Kind
from ..engine.pyramid import Pyramid
from ..engine.state import STOCK, WASTE, Piles
from ..engine.tableau import Tableau

WIDTH, HEIGHT = 100, 140
_PITCH = 112
_SHELF = HEIGHT + 26
#: How much of a covered card shows.
_FACE_STRIP, _BACK_STRIP, _DEAL_STRIP, _ROW_STRIP = 44, 15, 18, 52

_MARKS: dict[Kind, str | Promise] = {
    Kind.FOUNDATION: "A",
    Kind.CELL: pgettext_lazy("empty place", "Cell"),
    Kind.WEB: pgettext_lazy("empty place", "Web"),
    Kind.WASTE: pgettext_lazy("empty place", "Waste"),
}


class Spot(NamedTuple):
    x: int
    y: int
    #: None for an empty place, which shows its `mark`.
    card: engine.Card | None = None
    mark: str | Promise = ""
    is_covered: bool = False


@dataclass(frozen=True)
class Picture:
    spots: tuple[Spot, ...]

    @property
    def width(self) -> int:
        return max(spot.x for spot in self.spots) + WIDTH

    @property
    def height(self) -> int:
        return max(spot.y for spot in self.spots) + HEIGHT


@cache
def opening_picture(variant: engine.Variant) -> Picture:
    position = engine.opening(variant, _sample_deck(variant))
    match variant:
        case Tableau():
            return Picture(tuple(_tableau(variant, position)))
        case Pyramid():
            return Picture(tuple(_pyramid(variant, position.piles)))
        case Peaks():
            return Picture(tuple(_peaks(variant, position.piles)))
    raise NotImplementedError(f"There is no way to draw a {type(variant).__name__}.")


def _sample_deck(variant: engine.Variant) -> engine.Cards:
    """Shuffled the same way everywhere, so that the page and its preview image agree."""
    order = sorted(
        range(len(variant.cards)),
        key=lambda place: hashlib.sha256(f"{variant.slug} {place}".encode()).digest(),
    )
    return tuple(variant.cards[place] for place in order)


def _tableau(game: Tableau, position: engine.Position) -> Iterator[Spot]:
    piles = position.piles
    right = (len(game.columns) - 1) * _PITCH
    if piles[STOCK]:
        deals = 1 if WASTE in piles else game.deals_left(position)
        yield from (Spot(right - n * _DEAL_STRIP, 0, piles[STOCK][n]) for n in range(deals))
    if WASTE in piles:
        yield Spot(right - _PITCH, 0, mark=_MARKS[Kind.WASTE])
    others = (side for name, side in game.sides.items() if name != WASTE)
    yield from (Spot(n * _PITCH, 0, mark=_MARKS[side.kind]) for n, side in enumerate(others))

    for index, name in enumerate(game.columns):
        y = _SHELF if piles[STOCK] or game.sides else 0
        for depth, card in enumerate(piles[name], 1):
            yield Spot(index * _PITCH, y, card, is_covered=depth < len(piles[name]))
            y += _FACE_STRIP if card.face_up else _BACK_STRIP


def _pyramid(game: Pyramid, piles: Piles) -> Iterator[Spot]:
    # Side by side with no gap, or the pips of the row above would show through.
    for depth, row in enumerate(game.rows):
        indent = (len(game.rows) - len(row)) * WIDTH // 2
        for index, name in enumerate(row):
            yield Spot(indent + index * WIDTH, depth * _ROW_STRIP, piles[name][-1])
    right = len(game.rows) * WIDTH
    yield Spot(right, 0, piles[STOCK][0])
    yield Spot(right - _PITCH, 0, piles[STOCK][-1])
    yield Spot(right, _SHELF, mark=_MARKS[Kind.WASTE])


def _peaks(game: Peaks, piles: Piles) -> Iterator[Spot]:
    for depth, (row, offsets) in enumerate(zip(game.rows, game.offsets, strict=True)):
        for name, offset in zip(row, offsets, strict=True):
            yield Spot(offset * _PITCH // 2, depth * HEIGHT // 2, piles[name][-1])
    middle, y = game.offsets[-1][-1] * _PITCH // 4, (game.height - 1) * HEIGHT // 2 + _SHELF
    yield Spot(middle - _PITCH // 2, y, piles[WASTE][-1])
    yield Spot(middle + _PITCH // 2, y, piles[STOCK][-1])
