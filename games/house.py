"""The house: computer players of named strengths, who see no card that a person could not.

Only the two experts import Numba, and only once they play, so a web process may import this.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache
from itertools import islice
from random import Random
from typing import NamedTuple

from . import engine, expert, placing


class Strength(StrEnum):
    """From the weakest to the strongest."""

    BEGINNER = "beginner"
    MIDDLING = "middling"
    HINT = "hint"
    QUICK_EXPERT = "quick-expert"
    EXPERT = "expert"


class Step(NamedTuple):
    play: engine.Play
    #: What the play led to.
    position: engine.Position


class Outcome(NamedTuple):
    """How a game went, a person's or the house's."""

    won: bool
    score: int
    #: Cards home and cards turned up, at the furthest that the game got.
    progress: int
    turned_up: int

    def result(self, *, too_fast: bool = False) -> placing.Result:
        if self.won:
            return placing.win(self.score, too_fast=too_fast)
        return placing.loss(self.progress, self.turned_up)


#: How often each player who follows the hints overlooks one.
LAPSES = {Strength.BEGINNER: 0.3, Strength.MIDDLING: 0.12, Strength.HINT: 0.0}
EFFORTS = {Strength.QUICK_EXPERT: expert.QUICK_EFFORT, Strength.EXPERT: expert.FULL_EFFORT}
#: One suit has so few tables in reach that the usual quick effort would play as well as the full.
_QUICK_AT_ONE_SUIT = 200
#: The hints never go round in a circle, but a player who strays from them can.
MOST_PLAYS = 1_000


def strengths(variant: engine.Variant) -> list[Strength]:
    """Who plays this game, weakest first."""
    return [*LAPSES, *(EFFORTS if variant.slug in expert.LEVELS else ())]


@cache
def hides_cards(variant: engine.Variant) -> bool:
    """Whether some cards start face down, if only in the stock."""
    piles = engine.visible_piles(engine.opening(variant, variant.cards))
    return any(None in pile for pile in piles.values())


def line_up(variant: engine.Variant) -> tuple[Strength, ...]:
    """The three who play each strict deal of this game, weakest first."""
    if variant.slug in expert.LEVELS:
        return Strength.BEGINNER, Strength.HINT, Strength.EXPERT
    return Strength.BEGINNER, Strength.MIDDLING, Strength.HINT


def outcome(positions: Iterable[engine.Position]) -> Outcome:
    """Of a game that went through these positions, from its opening on.

    In some games a card can come back from home. Counting the furthest point, and not the last,
    means that playing on never places a loss lower than giving up would have.
    """
    furthest = (0, 0)
    for position in positions:
        furthest = max(furthest, (position.progress, position.turned_up))
    return Outcome(position.is_won, position.score, *furthest)


def play(
    variant: engine.Variant, deck: engine.Cards, strength: Strength, *, trial: int = 0
) -> Iterator[Step]:
    """One game, worked out as it is read, until it is won or given up.

    The same arguments give the same game. Another `trial` lapses in other places.
    """
    position = engine.opening(variant, deck)
    if strength == Strength.QUICK_EXPERT and variant.slug == "spider-1":
        return _as_expert(position, deck, _QUICK_AT_ONE_SUIT)
    if strength in EFFORTS:
        return _as_expert(position, deck, EFFORTS[strength])
    # Seeded by the cards in sight alone, so that not even a lapse depends on a hidden one.
    dice = Random(f"{engine.visible_piles(position)} {strength} {trial}")  # noqa: S311
    return islice(_by_hints(position, strength, dice), MOST_PLAYS)


def choose(position: engine.Position, strength: Strength, dice: Random) -> engine.Play | None:
    """The first hint that a player of one of the `LAPSES` notices, or else the last."""
    hints = engine.suggest(position)
    noticed = (hint for hint in hints if dice.random() >= LAPSES[strength])
    return next(noticed, hints[-1]) if hints else None


def _by_hints(position: engine.Position, strength: Strength, dice: Random) -> Iterator[Step]:
    while chosen := choose(position, strength, dice):
        position = engine.apply(position, chosen).position
        yield Step(chosen, position)


def _as_expert(position: engine.Position, deck: engine.Cards, effort: int) -> Iterator[Step]:
    from .expert.playing import choices
    from .expert.thrift import ThriftySearcher

    for _, choice in choices(ThriftySearcher(), position.variant, deck, effort):
        for chosen in choice.plays:
            position = engine.apply(position, chosen).position
            yield Step(chosen, position)
