"""Giving a week's deals their cards, from the pool of those that are proven winnable.

No cards exist for a week before it opens. The solver stocks up for it the day before, and a job
draws them as it opens. A member who comes sooner draws that deal themselves. Only a site whose
solver is off falls back on a shuffle.
"""

import time
from collections import Counter
from datetime import timedelta
from threading import BoundedSemaphore

from django.conf import settings
from django.db import transaction
from django.db.models import Count, F, Q, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from core.api.errors import Problem
from games.services import dealing, pool

from ..models import League, LeagueDeal, Week
from . import access

STOCKED_AHEAD = timedelta(days=1)
#: Drawing ahead of need leaves a few for solo games too.
LEFT_BY_THE_JOB = pool.RESERVE + 2
#: How long a member's request waits for the solver, in seconds. A new site's must compile first.
LONGEST_WAIT = 25
_POLL_SECONDS = 0.25
#: A waiting request holds one of the server's few threads.
_waiting = BoundedSemaphore(2)


class NotReady(Problem):
    wait = 10

    def __init__(self) -> None:
        detail = _("We are still looking for a deal that can be won. Try again in a moment.")
        super().__init__(503, "not_ready", detail)


def _undrawn() -> QuerySet[LeagueDeal]:
    open_weeks = Week.objects.filter(is_scored=False, closes_at__gt=timezone.now())
    return LeagueDeal.objects.filter(deal=None, week__in=open_weeks)


def _order_deals() -> None:
    """Have the solver find what open weeks still lack, and the weeks that open within a day."""
    goes_on = Q(league__repeats=True) | Q(number__lt=F("league__week_count"))
    soon = timezone.now() + STOCKED_AHEAD
    closing = Week.objects.filter(goes_on, is_scored=False, is_closed=False, closes_at__lte=soon)
    lacking = _undrawn().values_list("week__league__variant").annotate(Count("pk")).order_by()
    coming = closing.values_list("league__variant").annotate(Sum("league__deal_count"))
    starting = League.objects.unopened().filter(starts_on__lte=soon.date())
    first = starting.values_list("variant").annotate(Sum("deal_count"))
    pool.note_demand(Counter(dict(lacking)) + Counter(dict(coming)) + Counter(dict(first)))


def draw_ahead() -> None:
    """Every league gets its first deal before any gets its second."""
    if not settings.SOLVER:
        return
    exhausted = set()
    for slot in _undrawn().select_related("week__league").order_by("number", "pk"):
        variant = slot.week.league.variant
        if variant not in exhausted and not _draw(slot, leaving=LEFT_BY_THE_JOB):
            exhausted.add(variant)
    _order_deals()


def draw_now(slot: LeagueDeal) -> None:
    """For a member who is about to play. Call it outside a transaction, since it may wait."""
    if slot.deal_id or _draw(slot):
        return
    _order_deals()
    if _waiting.acquire(blocking=False):
        try:
            for _attempt in range(round(LONGEST_WAIT / _POLL_SECONDS)):
                time.sleep(_POLL_SECONDS)
                if _draw(slot):
                    return
        finally:
            _waiting.release()
    raise NotReady


@transaction.atomic
def _draw(slot: LeagueDeal, *, leaving: int = pool.RESERVE) -> bool:
    """False if it still wants cards."""
    league, closes_at = slot.week.league, slot.week.closes_at
    access.lock(league.club_id)
    empty = _undrawn().filter(pk=slot.pk)
    if not empty.exists():
        return True
    # With a solver at work, a proven deal is worth the wait.
    draw = pool.take if settings.SOLVER else dealing.draw
    deal = draw(league.rules, leaving=leaving, sealed_until=closes_at)
    if deal is None:
        return False
    LeagueDeal.objects.filter(pk=slot.pk).update(deal=deal)
    return True
