"""How much experience each finish is worth, and the level that it adds up to."""

from math import isqrt
from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from games.engine import VARIANTS
from games.terms import Kind

from .finishes import Finish, FinishedGame, SolvedPuzzle

PUZZLE, QUEST, HELPED_QUEST = 10, 30, 10
DAILY_BONUS, PAR_BONUS, DUEL_BONUS = 20, 25, 20
MOST_FOR_A_LOSS = 10

_A_PACK = 60
#: A win goes by its packs, except in the games that are easier or quicker than their size says.
WINS = {slug: _A_PACK * len(variant.cards) // 52 for slug, variant in VARIANTS.items()} | {
    "tripeaks": 20,
    "pyramid": 30,
    "klondike-1": 30,
    "klondike-3": 50,
    "freecell": 40,
    "black-widow": 40,
    "spider-1": 40,
    "spider-2": 80,
    "tarantula": 80,
    "spider-4": 160,
}

#: By the level at which each begins.
_TITLES = {
    1: pgettext_lazy("title of a level", "Spiderling"),
    5: pgettext_lazy("title of a level", "Spinner"),
    10: pgettext_lazy("title of a level", "Weaver"),
    20: pgettext_lazy("title of a level", "Hunter"),
    35: pgettext_lazy("title of a level", "Architect"),
    50: pgettext_lazy("title of a level", "Master of the web"),
    100: pgettext_lazy("title of a level", "Legend"),
}


def worth(finish: Finish) -> int:
    if isinstance(finish, SolvedPuzzle):
        return PUZZLE
    if finish.is_quest:
        return HELPED_QUEST if finish.coached else QUEST
    if not finish.is_earnest:
        # Practice earns what a loss does, even when won: its player may have chosen the cards.
        is_practice = finish.terms.at_table and not finish.terms.ranks
        return _loss(finish) if is_practice and finish.is_long else 0
    return (_win(finish) if finish.is_win else _loss(finish)) + DUEL_BONUS * finish.won_duel


def _win(game: FinishedGame) -> int:
    halves = 4 if game.terms.strict else 3 if game.unaided else 2
    bonus = DAILY_BONUS * (game.kind == Kind.DAILY) + PAR_BONUS * game.beat_par
    return WINS[game.variant] * halves // 2 + bonus


def _loss(game: FinishedGame) -> int:
    """It takes both moves and time, so neither a flurry nor an idle table pays."""
    return min(MOST_FOR_A_LOSS, game.standing_moves // 5, game.milliseconds // 30_000)


class Level(NamedTuple):
    """Leaving level n takes 100 n more.

    >>> [Level(experience).number for experience in (0, 99, 100, 299, 300, 4500)]
    [1, 1, 2, 2, 3, 10]
    """

    experience: int

    @property
    def number(self) -> int:
        return (1 + isqrt(1 + 8 * (self.experience // 100))) // 2

    @property
    def title(self) -> str:
        return str(_TITLES[max(first for first in _TITLES if first <= self.number)])

    @property
    def span(self) -> int:
        return 100 * self.number

    @property
    def progress(self) -> int:
        """Of `span`."""
        return self.experience - self.span * (self.number - 1) // 2

    @property
    def to_next(self) -> int:
        return self.span - self.progress
