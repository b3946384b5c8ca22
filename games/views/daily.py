"""The daily deal's pages: the table and the archive."""

from contextlib import suppress
from datetime import date

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.guests import current_player

from .. import days
from ..engine import Variant
from ..models import Game
from ..months import Month
from ..services import daily
from .table import render_table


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
