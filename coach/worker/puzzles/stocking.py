"""Keeping a stock of puzzles that nobody has tried, of every length and kind. It imports Numba."""

from collections.abc import Callable
from random import Random

from core.chores import solver_cache
from games import engine
from games.expert import playing
from puzzles import ratings, stock
from puzzles.goals import Goal
from puzzles.models import Puzzle, write_moves

from . import search
from .composing import Composition, compose

#: For a composer whose climbs add nothing.
REST_SECONDS = 60 * 60
#: Two suits and four have more to think about than one.
_LEVELS = "spider-1", "spider-2", "spider-2", "spider-4", "spider-4"
#: For a player who is waiting.
_QUICK_LENGTHS = range(3, 8)


def climb(should_stop: Callable[[], bool]) -> None:
    """Try once to make a puzzle that is wanted."""
    held, demand = stock.untried(), stock.in_demand()
    wanted = stock.wanted_lengths(held)
    playing.warm_up()
    search.warm_up()
    random = Random()  # noqa: S311
    if demand:
        kind, length = random.choice(demand.kinds()), random.choice(_QUICK_LENGTHS)
    elif not wanted:
        return
    elif held.total() < stock.FIRST:
        # Short ones that ask for a space are the quickest to make, and newcomers need them.
        kind = stock.Choice(random.choice(_LEVELS), Goal.SPACE)
        length = min(wanted, key=held.__getitem__)
    else:
        # Most climbs for a run fail, so the kinds that are behind get more of them.
        kinds = stock.ANY.kinds()
        [kind] = random.choices(kinds, [(1 + each.untried()) ** -2 for each in kinds])
        length = random.choice(wanted)
    variant, goal = engine.VARIANTS[kind.variant], Goal(kind.goal)
    made = compose(variant, goal, length, random=random, should_stop=should_stop)
    if made and (demand or held[len(made.answer)] < 2 * stock.ENOUGH):
        keep(made)
        solver_cache.delete("fruitless-puzzles")
    elif not should_stop():
        failures = solver_cache.get("fruitless-puzzles", 0)
        solver_cache.set("fruitless-puzzles", failures + 1, REST_SECONDS)


def keep(made: Composition) -> Puzzle:
    return Puzzle.objects.create(
        variant=made.position.variant.slug,
        goal=made.goal,
        piles=engine.visible_piles(made.position),
        answer=write_moves(made.answer),
        length=len(made.answer),
        obvious=write_moves([made.obvious]),
        live=sorted(made.live),
        **ratings.first_skill(len(made.answer))._asdict(),
    )
