"""What the searches think a position is worth."""

from dataclasses import astuple, dataclass, replace
from random import Random
from typing import Self

import numpy as np

from games.engine.cards import KING
from games.engine.policies.goal import Foundations, StandingRuns
from games.engine.tableau import Tableau

from .packing import CODES, DOWN, FACE, MOST_MESS, RANK, Rules

_CODES = np.arange(CODES)
_UNDER, _OVER = _CODES[:, None], _CODES[None, :]
_STEP = (_UNDER & RANK) - (_OVER & RANK)
_HEIGHT = np.broadcast_to(((_OVER & RANK) - 7) / 6, _STEP.shape)


@dataclass(frozen=True)
class Weights:
    """The defaults suit Spider. They come from an evolutionary search for the most wins."""

    #: A card lying as it would in a finished run.
    link: float = 40
    #: A card lying where it could have been built, but not as in a run. It uses up a place
    #: to build, so it counts against a position.
    mixed_link: float = -18
    #: A card lying on one that is no higher.
    on_lower: float = -10
    #: A card lying on one that is too high.
    on_higher: float = -6
    #: What each of those kinds of pair gains as its upper card goes from a 7 to a King.
    link_slope: float = 6
    mixed_slope: float = 9
    loose_slope: float = -7
    #: For every six ranks that a card is above the one it lies on.
    overhang: float = 10
    face_down: float = -26
    #: How much a pair counts while the lower of its cards is face down.
    hidden_share: float = 0.9
    #: The first card of a column, which fills a space.
    first: float = -42
    first_king: float = -40
    #: A column's mess is 3 for each card that could not have been built where it lies, and 1 for a
    #: mixed link. With none it is worth `near_space`, which fades over a mess of about `reach`.
    near_space: float = -69
    reach: float = 9.5
    #: A card that has left play or reached a foundation.
    home: float = 48
    #: A card in a cell or the Web.
    aside: float = -30
    waste: float = -30
    stock: float = 0
    #: A space that has to be filled before the stock will deal.
    blocked: float = -24

    def jittered(self, chance: Random, spread: float) -> Self:
        return type(self)(*(each * chance.lognormvariate(0, spread) for each in astuple(self)))

    def write(self, rules: Rules) -> None:
        faces = np.ix_(_CODES & FACE, _CODES & FACE)
        pairs = np.where(_STEP > 0, self.on_higher, self.on_lower - _STEP * self.overhang / 6)
        pairs = pairs + self.loose_slope * _HEIGHT
        mess = np.full((CODES, CODES), 3)
        built, linked = rules["builds"][0][faces] > 0, rules["links"][faces] > 0
        pairs[built], mess[built] = self.mixed_link + self.mixed_slope * _HEIGHT[built], 1
        pairs[linked], mess[linked] = self.link + self.link_slope * _HEIGHT[linked], 0
        mess[0] = 3
        mess[DOWN:] = np.maximum(mess[DOWN:], 2)
        rules["pair_mess"] = mess
        rules["mess_worth"] = self.near_space * np.exp(-np.arange(MOST_MESS) / self.reach)
        pairs[DOWN:] *= self.hidden_share
        pairs[0] = np.where(_CODES & RANK == KING, self.first_king, self.first)
        pairs[:, DOWN:] += self.face_down
        pairs[:, 0] = 0
        rules["pair_worth"] = pairs.round()
        rules["card_worth"] = np.where(rules["ascends"], round(self.home), round(self.aside))
        rules["card_worth"][rules["talon"] :][:2] = round(self.stock), round(self.home)
        rules["waste_worth"] = round(self.waste - self.stock)
        rules["blocked_worth"] = round(self.blocked)


_SPIDER = Weights()
_LEVEL = Weights(link_slope=0, mixed_slope=0, loose_slope=0, overhang=0)
# With no stock to bring fresh cards, what matters is digging columns out.
_DIGGING = Weights(
    mixed_link=-34,
    on_lower=-50,
    on_higher=-27,
    link_slope=-2,
    mixed_slope=-8,
    loose_slope=-18,
    overhang=18,
    first=-16,
    first_king=30,
    near_space=120,
    reach=30,
    home=44,
)
# Tuned for runs that go round from Ace to King, and so have no high end to favour.
_ROUND = replace(_LEVEL, mixed_link=-25, on_higher=0, face_down=-40, first=-58, link_slope=-6)
_STANDING = replace(_LEVEL, on_lower=-6, first=-20, first_king=40, near_space=0)
_ASCENDING = replace(
    _LEVEL,
    link=2,
    on_lower=-6,
    on_higher=1,
    face_down=-40,
    first=-14,
    first_king=6,
    near_space=0,
    home=21,
    waste=-16,
    stock=-16,
)


def weights_for(variant: Tableau) -> tuple[Weights, ...]:
    """The weights for successive attempts to take in turn."""
    if isinstance(variant.goal, Foundations):
        return (_ASCENDING,)
    if isinstance(variant.goal, StandingRuns):
        return _STANDING, _DIGGING
    if variant.goal.link.wraps:
        return (_ROUND,)
    if sum(map(len, variant.layout.columns)) == len(variant.cards):
        return _DIGGING, _SPIDER
    # A deal that defeats one style of play often gives way to another.
    return _SPIDER, _ROUND, _SPIDER, _DIGGING
