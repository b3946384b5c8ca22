"""Keeping the pool full, and today's deals proven."""

from collections.abc import Callable
from typing import Any

from core.chores import solver_cache
from games import days, engine, solver
from games.engine import SPIDER_LEVELS, VARIANTS, notation
from games.models import Deal, PooledDeal
from games.services import daily, pool

from .. import backlog

SEARCH_SECONDS = 5.0
#: Spent on a better win, for a fair par.
SHORTEN_SECONDS = 0.5
#: The same two, for a game that nobody is playing.
HASTY_SECONDS = 1.0, 0.05
#: For a game or a deal whose searches have failed.
REST_SECONDS = 3 * 60 * 60


def do_next(should_stop: Callable[[], bool]) -> bool:
    """Make one search, and say whether there was any to make."""
    held = backlog.pooled()
    if variant := backlog.daily_to_deal(held):
        daily.deal_of(variant, days.today())
    elif deal := backlog.daily_to_prove():
        _prove_daily(deal, should_stop)
    elif variant := backlog.most_wanted(held):
        add_one(variant, should_stop)
    else:
        return False
    return True


def add_one(variant: engine.Variant, should_stop: Callable[[], bool] = lambda: False) -> None:
    """Shuffle, and pool the deal if a win is found."""
    deck = engine.shuffled(variant)
    solution = _search(variant, deck, should_stop)
    key = f"fruitless:{variant.slug}"
    if solution.verdict == "winnable":
        cards = notation.write_cards(deck)
        PooledDeal.objects.create(variant=variant.slug, deck=cards, **_proof(solution))
        solver_cache.delete(key)
    elif not should_stop():
        solver_cache.set(key, solver_cache.get(key, 0) + solution.seconds, REST_SECONDS)


def _prove_daily(deal: Deal, should_stop: Callable[[], bool]) -> None:
    variant = VARIANTS[deal.variant]
    solution = _search(variant, deal.cards, should_stop)
    if solution.verdict == "winnable":
        difficulty = pool.difficulty(variant, solution.effort)
        Deal.objects.filter(pk=deal.pk).update(difficulty=difficulty, **_proof(solution))
    elif not should_stop():
        solver_cache.set(f"tried:{deal.pk}", True, REST_SECONDS)


def _search(
    variant: engine.Variant, deck: engine.Cards, should_stop: Callable[[], bool]
) -> solver.Solution:
    is_played = variant in SPIDER_LEVELS or pool.is_in_use(variant)
    seconds, shorten_for = (SEARCH_SECONDS, SHORTEN_SECONDS) if is_played else HASTY_SECONDS
    opening = engine.opening(variant, deck)
    return solver.solve(opening, seconds=seconds, shorten_for=shorten_for, should_stop=should_stop)


def _proof(solution: solver.Solution) -> dict[str, Any]:
    line = " ".join(map(notation.write_action, solution.plays))
    return {"solution": line, "par": solution.score, "effort": solution.effort}
