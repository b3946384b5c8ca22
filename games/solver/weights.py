"""What the searches think a position is worth."""

from dataclasses import astuple, dataclass, replace
from random import Random
from typing import Self

import numpy as np

from games.engine.cards import KING

from .packing import ASCENDING, CODES, DOWN, FACE, MOST_MESS, RANK, STANDING, Rules

_CODES = np.arange(CODES)
_UNDER, _OVER = _CODES[:, None], _CODES[None, :]
_STEP = (_UNDER & RANK) - (_OVER & RANK)


@dataclass(frozen=True)
class Weights:
    #: A card lying as it would in a finished run.
    link: float = 40
    #: A card lying where it could have been built, but not as in a run.
    mixed_link: float = 8
    #: A card lying on one that is no higher.
    on_lower: float = -20
    #: A card lying on one that is too high.
    on_higher: float = 0
    face_down: float = -36
    #: How much a pair counts while the lower of its cards is face down.
    hidden_share: float = 0.5
    #: The first card of a column, which fills a space.
    first: float = -48
    first_king: float = -48
    #: A column's mess is 3 for each card that could not have been built where it lies, and 1 for a
    #: mixed link. With none it is worth `near_space`, which fades over a mess of about `reach`.
    near_space: float = 5
    reach: float = 8
    #: A card that has left play or reached a foundation.
    home: float = 50
    #: A card in a cell or the Web.
    aside: float = -30
    waste: float = -30
    stock: float = 0
    #: A space that has to be filled before the stock will deal.
    blocked: float = -40

    def jittered(self, chance: Random, spread: float) -> Self:
        return type(self)(*(each * chance.lognormvariate(0, spread) for each in astuple(self)))

    def write(self, rules: Rules) -> None:
        faces = np.ix_(_CODES & FACE, _CODES & FACE)
        pairs = np.where(_STEP > 0, self.on_higher, self.on_lower).astype(float)
        mess = np.full((CODES, CODES), 3)
        built, linked = rules["builds"][0][faces] > 0, rules["links"][faces] > 0
        pairs[built], mess[built] = self.mixed_link, 1
        pairs[linked], mess[linked] = self.link, 0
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


def weights_for(rules: Rules) -> Weights:
    spider = Weights()
    if rules["goal"] == ASCENDING:
        return Weights(
            link=4,
            on_lower=-8,
            face_down=-40,
            first=-8,
            first_king=0,
            home=16,
            waste=-12,
            stock=-12,
        )
    if rules["goal"] == STANDING:
        return replace(spider, on_lower=0, first=-20, first_king=40)
    return spider
