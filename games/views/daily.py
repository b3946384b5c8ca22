"""The daily deal's pages: today's games, the table, and the archive."""

from contextlib import suppress
from datetime import date, timedelta
from math import ceil
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_player

from .. import days
from ..engine import SPIDER_LEVELS, VARIANTS, Variant
from ..models import Deal, Game
from ..months import Month
from ..services import daily, streaks
from ..signals import daily_scores_requested
from .table import render_table

#: Once another game has a result, a whole row of them joins the levels of Spider.
PROMOTED = 3


@never_cache
@require_safe
def today(request: HttpRequest) -> HttpResponse:
    player, day = current_player(request), days.today()
    tries = Game.objects.filter(player=player, kind=Game.Kind.DAILY).select_related("deal")
    begun = {game.variant: game for game in tries.filter(deal__day=day, seq__gt=0)}
    proven = {deal.variant: deal for deal in Deal.objects.filter(day=day, par__isnull=False)}
    answers: list[tuple[Any, Any]] = daily_scores_requested.send(Deal, day=day)
    scores = {
        variant: figures for _receiver, found in answers for variant, figures in found.items()
    }
    in_order = dict.fromkeys([*scores, *VARIANTS.values()])
    others = [variant for variant in in_order if variant not in SPIDER_LEVELS]
    leading = [*SPIDER_LEVELS, *(others[:PROMOTED] if others[0] in scores else [])]
    deals = [
        (variant, begun.get(variant.slug), proven.get(variant.slug), scores.get(variant))
        for variant in in_order
    ]
    yesterdays = tries.played().filter(finished_at=None, deal__day=day - timedelta(days=1))
    context = {
        "day": day,
        "ends_at": days.end_of(day),
        "seconds_left": ceil((days.end_of(day) - timezone.now()).total_seconds()),
        "streak": streaks.streak(player),
        "leading": [(*deal, _aces(deal[0])) for deal in deals if deal[0] in leading],
        "others": [deal for deal in deals if deal[0] not in leading],
        "in_grace": [game for game in yesterdays if not game.why_unranked],
    }
    return render(request, "games/daily.html", context)


@require_safe
def table(request: HttpRequest, variant: Variant) -> HttpResponse:
    day = days.today()
    game = daily.try_of(player=current_player(request), variant=variant, day=day)
    return render_table(request, variant, game, day=day, deal_route=f"daily/{variant.slug}/")


@require_safe
def past_table(request: HttpRequest, variant: Variant, day: date) -> HttpResponse:
    if day == days.today():
        return redirect("daily-table", variant)
    if not daily.is_in_archive(variant, day):
        raise Http404
    return render_table(request, variant, None, day=day, deal_route=f"daily/{variant.slug}/{day}/")


@never_cache
@require_safe
def archive(request: HttpRequest, variant: Variant) -> HttpResponse:
    """A month of past deals, each marked with the player's best game on it."""
    asked = None
    with suppress(ValueError):
        asked = date.fromisoformat(f"{request.GET.get('month')}-01")
    month = Month.nearest(asked, earliest=daily.first_day(variant), today=days.today())
    games = Game.objects.played().filter(
        player=current_player(request),
        variant=variant.slug,
        deal__day__range=(month.first, month.last),
    )
    # "won" sorts last, so a win is what remains for its day.
    marked = games.order_by("status").values_list("deal__day", "status")
    statuses = {day: status for day, status in marked if day}
    context = {"variant": variant, "month": month, "weeks": month.weeks(statuses)}
    return render(request, "games/daily_archive.html", context)


def _aces(variant: Variant) -> list[str]:
    """One card to stand for each of the variant's suits."""
    return list(dict.fromkeys(f"A{card.suit}" for card in variant.cards))
