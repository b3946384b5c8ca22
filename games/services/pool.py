"""Taking deals from the pool of those that are proven winnable."""

from collections import Counter
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _

from core.api.errors import Problem
from core.chores import solver_cache

from .. import engine
from ..models import Deal, Difficulty, PooledDeal
from ..translating import variant_name

#: Solo games and leagues leave this many of each variant, for daily deals and duels.
RESERVE = 2
#: Of pooled deals, and again of daily ones.
_MOST_COMPARED = 60
_IN_USE_SECONDS = 30 * 24 * 60 * 60


def note_use(variant: engine.Variant) -> None:
    """Have more of this game stocked. It is not a row, which a refusal would roll back."""
    solver_cache.add(f"in-use:{variant.slug}", True, _IN_USE_SECONDS)


def is_in_use(variant: engine.Variant) -> bool:
    return solver_cache.has_key(f"in-use:{variant.slug}")


def note_demand(wanted: Counter[str]) -> None:
    """Say how many deals of each variant will soon be wanted, beyond the usual stock."""
    if wanted != demand():
        solver_cache.set("demand", wanted, None)


def demand() -> Counter[str]:
    return Counter(solver_cache.get("demand"))


@transaction.atomic(savepoint=False)
def take(
    variant: engine.Variant, *, leaving: int = 0, wanted: str | None = None, **fields: Any
) -> Deal | None:
    """A proven deal, which nobody else will get. None if there is none to spare."""
    pooled = PooledDeal.objects.filter(variant=variant.slug)
    if leaving and pooled.count() <= leaving:
        return None
    in_turn = pooled.select_for_update(skip_locked=True).order_by("pk")
    taken = (in_turn.filter(pk__in=_rated(variant, wanted)) if wanted else in_turn).first()
    if taken is None:
        return None
    if wanted and pooled.count() > 2 * (leaving + 1):
        # Deals that nobody picks would fill the pool, and shift what its thirds mean.
        for passed_over in in_turn.filter(pk__lt=taken.pk)[:2]:
            passed_over.delete()
    taken.delete()
    return Deal.objects.create(
        variant=variant.slug,
        deck=taken.deck,
        solution=taken.solution,
        par=taken.par,
        effort=taken.effort,
        difficulty=wanted or difficulty(variant, taken.effort),
        **fields,
    )


def none_ready(variant: engine.Variant, wanted: str | None) -> Problem:
    if settings.SOLVER and wanted:
        detail = _(
            "No winnable deal of that difficulty is ready just now. "
            "You can play a random deal instead."
        )
    elif settings.SOLVER:
        detail = _(
            "No winnable deal of %(game)s is ready just now. You can play a random deal instead."
        ) % {"game": variant_name(variant)}
    else:
        detail = _(
            "Winnable deals are unavailable, because this site has its solver turned off. "
            "You can play a random deal instead."
        )
    return Problem(422, "none_ready", detail)


def difficulty(variant: engine.Variant, effort: int) -> Difficulty:
    """By which third of the game's other proven deals took the solver a like effort."""
    return _third(effort, _efforts(variant))


def _rated(variant: engine.Variant, wanted: str) -> list[int]:
    """The ids of the pooled deals of one difficulty."""
    efforts = _efforts(variant)
    pooled = PooledDeal.objects.filter(variant=variant.slug).order_by("pk")
    found = pooled.values_list("pk", "effort")[:_MOST_COMPARED]
    return [pk for pk, effort in found if _third(effort, efforts) == wanted]


def _efforts(variant: engine.Variant) -> list[int]:
    dailies = Deal.objects.filter(variant=variant.slug, day__isnull=False).order_by("-day")
    pooled = PooledDeal.objects.filter(variant=variant.slug).order_by("pk")
    efforts = [
        *pooled.values_list("effort", flat=True)[:_MOST_COMPARED],
        *dailies.values_list("effort", flat=True)[:_MOST_COMPARED],
    ]
    return [effort for effort in efforts if effort is not None]


def _third(effort: int, others: list[int]) -> Difficulty:
    lead = sum((effort > other) - (effort < other) for other in others)
    if 3 * abs(lead) <= len(others):
        return Difficulty.MEDIUM
    return Difficulty.HARD if lead > 0 else Difficulty.EASY
