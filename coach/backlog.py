"""What there is for the solver's process to do. Servers ask this, so it imports no Numba."""

from collections import Counter

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from core import chores
from core.chores import solver_cache
from games import days
from games.engine import SPIDER_LEVELS, VARIANTS, Variant
from games.models import Deal, PooledDeal
from games.services import pool

from . import analyses, exploring
from .models import Question
from .questions import PATIENCE

#: How many deals are kept of a game, on top of what leagues want. The fewest has every difficulty,
#: and the next covers the first week of a new league. Spider has one size more than the others,
#: and so does a game that is being played.
STOCKS = FEW, ENOUGH, FULL = pool.RESERVE + 3, pool.RESERVE + 7, 30
#: A game whose searches have failed for this long on end is left alone for a while.
FRUITLESS_SECONDS = 20.0
#: One that a league wants is tried for this many times as long.
PERSISTENCE = 10


def has_work(poll: int) -> bool:
    """Work that nobody is waiting for costs more to find, so it is looked for every tenth time."""
    is_awaited = is_anybody_waiting() or chores.due(is_awaited=True)
    return bool(is_awaited or (poll % 10 == 0 and has_other_work()))


def is_anybody_waiting() -> bool:
    return questions().exists() or exploring.waiting().exists()


def questions() -> QuerySet[Question]:
    """Those that wait for a solver."""
    now = timezone.now()
    is_free = Q(claimed_until=None) | Q(claimed_until__lt=now)
    is_wanted = Q(asked_at__gt=now - PATIENCE) | Q(kind=Question.Kind.ANALYSIS)
    return Question.objects.unanswered().filter(is_free, is_wanted)


def has_other_work() -> bool:
    """A held analysis is released here, since only comparing its cards can tell if it is due."""
    held = pooled()
    wanted = daily_to_deal(held) or daily_to_prove() or most_wanted(held)
    return bool(wanted or chores.due() or analyses.release_next())


def pooled() -> Counter[str]:
    return Counter(dict(PooledDeal.objects.values_list("variant").annotate(Count("pk"))))


def daily_to_deal(held: Counter[str]) -> Variant | None:
    """It is dealt ahead of its first player, once there are deals to judge its difficulty by."""
    dealt = set(Deal.objects.filter(day=days.today()).values_list("variant", flat=True))
    ready = (each for slug, each in VARIANTS.items() if slug not in dealt and held[slug] >= FEW)
    return next(ready, None)


def daily_to_prove() -> Deal | None:
    """One that was shuffled because the pool had none."""
    unproven = Deal.objects.filter(day=days.today(), par=None)
    return next((each for each in unproven if not solver_cache.get(f"tried:{each.pk}")), None)


def most_wanted(held: Counter[str]) -> Variant | None:
    """The variant with the fewest pooled deals.

    First comes one that a league wants and cannot have, then a Spider level that is short.
    """
    demand = pool.demand()

    def is_short(variant: Variant) -> bool:
        slug, usual = variant.slug, STOCKS[(variant in SPIDER_LEVELS) + pool.is_in_use(variant)]
        patience = FRUITLESS_SECONDS * (PERSISTENCE if demand[slug] else 1)
        is_low = held[slug] < usual + demand[slug]
        return is_low and solver_cache.get(f"fruitless:{slug}", 0) < patience

    def priority(variant: Variant) -> tuple[bool, bool, int]:
        in_stock = held[variant.slug]
        is_awaited = demand[variant.slug] > 0 and in_stock <= pool.RESERVE
        is_urgent = variant in SPIDER_LEVELS and in_stock < FEW
        return not is_awaited, not is_urgent, in_stock

    return min(filter(is_short, VARIANTS.values()), key=priority, default=None)
