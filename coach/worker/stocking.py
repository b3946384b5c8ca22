"""Keeping the pool full, and today's deals proven."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from django.core.cache import cache

from games import days, engine, solver
from games.engine import SPIDER_LEVELS, VARIANTS, notation
from games.models import Deal, PooledDeal
from games.services import daily, pool

#: How many deals are kept of a Spider level, and of any other game, on top of what leagues want.
#: The smaller number covers the first week of a new league.
FULL, ENOUGH = 30, pool.RESERVE + 7
#: A daily deal is drawn once there are this many, to judge its difficulty by.
_FOR_A_DAILY = 5
SEARCH_SECONDS = 5.0
#: Spent on a better win, for a fair par.
SHORTEN_SECONDS = 0.5
#: A game whose searches have failed for this long on end is left alone for a while.
FRUITLESS_SECONDS = 20.0
#: One that a league wants is tried for this many times as long.
PERSISTENCE = 10
REST_SECONDS = 3 * 60 * 60


def do_next(should_stop: Callable[[], bool]) -> bool:
    """Make one search, and say whether there was any to make."""
    held = Counter(PooledDeal.objects.values_list("variant", flat=True))
    todays = Deal.objects.filter(day=days.today())
    dealt = set(todays.values_list("variant", flat=True))
    for slug, variant in VARIANTS.items():
        # Dealt ahead of its first player, so that its difficulty can be shown.
        if slug not in dealt and held[slug] >= _FOR_A_DAILY:
            daily.deal_of(variant, days.today())
            return True
    for deal in todays.filter(par=None):
        if cache.add(f"tried-daily:{deal.pk}", True, REST_SECONDS):
            _prove_daily(deal, should_stop)
            return True
    if wanted := _most_wanted(held):
        add_one(wanted, should_stop)
    return wanted is not None


def add_one(variant: engine.Variant, should_stop: Callable[[], bool] | None = None) -> None:
    """Shuffle, and pool the deal if a win is found."""
    deck = engine.shuffled(variant)
    solution = _search(variant, deck, should_stop)
    key = f"fruitless:{variant.slug}"
    if solution.verdict == "winnable":
        cards = notation.write_cards(deck)
        PooledDeal.objects.create(variant=variant.slug, deck=cards, **_proof(solution))
        cache.delete(key)
    elif not (should_stop and should_stop()):
        cache.set(key, cache.get(key, 0) + solution.seconds, REST_SECONDS)


def _most_wanted(held: Counter[str]) -> engine.Variant | None:
    """The variant with the fewest pooled deals.

    First comes one that a league wants and cannot have, then a Spider level that is short.
    """
    demand = pool.demand()

    def is_short(variant: engine.Variant) -> bool:
        slug, usual = variant.slug, FULL if variant in SPIDER_LEVELS else ENOUGH
        patience = FRUITLESS_SECONDS * (PERSISTENCE if demand[slug] else 1)
        return held[slug] < usual + demand[slug] and cache.get(f"fruitless:{slug}", 0) < patience

    def priority(variant: engine.Variant) -> tuple[bool, bool, int]:
        count = held[variant.slug]
        is_awaited = demand[variant.slug] > 0 and count <= pool.RESERVE
        is_urgent = variant in SPIDER_LEVELS and count < ENOUGH
        return not is_awaited, not is_urgent, count

    return min(filter(is_short, VARIANTS.values()), key=priority, default=None)


def _prove_daily(deal: Deal, should_stop: Callable[[], bool]) -> None:
    """For a daily deal that was shuffled because the pool had none."""
    variant = VARIANTS[deal.variant]
    solution = _search(variant, deal.cards, should_stop)
    if solution.verdict == "winnable":
        difficulty = pool.difficulty(variant, solution.effort)
        Deal.objects.filter(pk=deal.pk).update(difficulty=difficulty, **_proof(solution))
    elif should_stop():
        cache.delete(f"tried-daily:{deal.pk}")


def _search(
    variant: engine.Variant, deck: engine.Cards, should_stop: Callable[[], bool] | None
) -> solver.Solution:
    return solver.solve(
        engine.opening(variant, deck),
        seconds=SEARCH_SECONDS,
        shorten_for=SHORTEN_SECONDS,
        should_stop=should_stop,
    )


def _proof(solution: solver.Solution) -> dict[str, Any]:
    line = " ".join(map(notation.write_action, solution.plays))
    return {"solution": line, "par": solution.score, "effort": solution.effort}
