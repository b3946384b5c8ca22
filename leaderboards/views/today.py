"""Today's deals, with how the player and the others have done on each."""

from datetime import timedelta
from math import ceil

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from games import days
from games.engine import SPIDER_LEVELS, VARIANTS, Variant
from games.models import Deal, Game
from games.services import streaks

from ..boards import Period
from ..services import rivals

#: Once another game has a result, a whole row of them joins the levels of Spider.
PROMOTED = 3


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    player, day = current_player(request), days.today()
    tries = Game.objects.filter(player=player, kind=Game.Kind.DAILY).select_related("deal")
    begun = {game.variant: game for game in tries.filter(deal__day=day, seq__gt=0)}
    proven = {deal.variant: deal for deal in Deal.objects.filter(day=day, par__isnull=False)}
    scores = rivals.played(period=Period.DAILY, day=day)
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


def _aces(variant: Variant) -> list[str]:
    """One card to stand for each of the variant's suits."""
    return list(dict.fromkeys(f"A{card.suit}" for card in variant.cards))
