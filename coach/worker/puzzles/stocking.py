"""Keeping a stock of puzzles that nobody has tried, of every length. It imports Numba."""

from collections import Counter
from collections.abc import Callable
from random import Random

from django.core.cache import cache

from games import engine
from games.expert import playing
from puzzles import ratings
from puzzles.goals import Goal
from puzzles.models import Puzzle, write_moves

from . import search
from .composing import LONGEST, SHORTEST, Composition, compose

#: How many untried puzzles are wanted of each length. Twice as many are kept, if they turn up.
ENOUGH = 5
#: With fewer than this in all, puzzles take turns with the pool of deals. Otherwise they wait.
SCARCE = 8
MOST_PUZZLES = 20_000
#: After this many climbs on end have added nothing, the composer rests.
MOST_FRUITLESS, REST_SECONDS = 40, 60 * 60
_FULL_SECONDS = 10
#: Two suits and four have more to think about than one.
_LEVELS = "spider-1", "spider-2", "spider-2", "spider-4", "spider-4"


def do_next(should_stop: Callable[[], bool], *, only_if_scarce: bool = False) -> bool:
    """Make one climb, and say whether there was any to make."""
    if cache.get("puzzles-are-stocked"):
        return False
    untried = Puzzle.objects.filter(tried=0)
    held = Counter(untried.values_list("length", flat=True))
    wanted = [length for length in range(SHORTEST, LONGEST + 1) if held[length] < ENOUGH]
    is_scarce = held.total() < SCARCE
    is_resting = cache.get("fruitless-puzzles", 0) >= MOST_FRUITLESS and not is_scarce
    if not wanted or is_resting or Puzzle.objects.count() >= MOST_PUZZLES:
        cache.set("puzzles-are-stocked", True, _FULL_SECONDS)
        return False
    if only_if_scarce and not is_scarce:
        return False

    playing.warm_up()
    search.warm_up()
    random = Random()  # noqa: S311
    if is_scarce:
        # Short ones that ask for a space are the quickest to make, and newcomers need them.
        length, goal = min(wanted, key=held.__getitem__), Goal.SPACE
    else:
        goals = Counter(untried.values_list("goal", flat=True))
        # Most climbs for a run fail, so the goals that are behind get more of them.
        [goal] = random.choices(list(Goal), [(1 + goals[each]) ** -2 for each in Goal])
        length = random.choice(wanted)
    variant = engine.VARIANTS[random.choice(_LEVELS)]
    made = compose(variant, goal, length, random=random, should_stop=should_stop)
    if made and held[len(made.answer)] < 2 * ENOUGH:
        keep(made)
        cache.delete("fruitless-puzzles")
    elif not should_stop():
        cache.set("fruitless-puzzles", cache.get("fruitless-puzzles", 0) + 1, REST_SECONDS)
    return True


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
