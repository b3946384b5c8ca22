"""The card table."""

from collections.abc import Mapping
from datetime import date
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from accounts.preferences import PREFERENCES, preferences_of

from .. import catalogue
from ..engine import SPIDER_LEVELS, VARIANTS, Variant
from ..guide import previews
from ..models import Game
from ..services import access, strict
from ..snapshots import snapshot

_KLONDIKE_DRAWS = {"klondike-1": _("Draw one"), "klondike-3": _("Draw three")}


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """Spider, at the level that the player last chose here."""
    player = current_player(request)
    variant = VARIANTS[str(preferences_of(player)["level"])]
    game = access.game_to_resume(player=player, variants=[variant.slug])
    if game is None:
        # A typed or shared deal was never a choice of level, but is worth coming back to.
        latest = access.game_to_resume(player=player, variants=list(PREFERENCES["level"].choices))
        if latest and not latest.terms.ranks:
            variant, game = latest.rules, latest
    is_newcomer = not (player and player.games.played().exists())
    return render_table(
        request,
        variant,
        game,
        preview=previews.of_home(),
        extra_context={"welcomes": True, "offer_lesson": is_newcomer},
    )


@require_safe
def play(request: HttpRequest, variant: Variant) -> HttpResponse:
    """The variant's saved game. With none, the board deals one: looking stores nothing."""
    game = access.game_to_resume(player=current_player(request), variants=[variant.slug])
    return render_table(
        request, variant, game, preview=previews.of_table(variant), extra_context={"welcomes": True}
    )


@require_safe
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    player = current_player(request)
    game = access.visible_game(viewer=player, game_id=game_id)
    if not access.is_owner(player, game):
        return redirect("replay", game.id)
    if game.address:
        return redirect(game)
    return render_table(request, game.rules, game, day=game.deal.day)


@ensure_csrf_cookie
def render_table(
    request: HttpRequest,
    variant: Variant,
    game: Game | None,
    *,
    day: date | None = None,
    deal_route: str = "games/",
    preview: previews.Preview | None = None,
    template: str = "games/table.html",
    extra_context: Mapping[str, object] | None = None,
) -> HttpResponse:
    """With no `game`, the board starts one by calling the API's `deal_route`.

    Another app's page gives a `template` that extends the table's, and what that needs.
    """
    is_league = game is not None and game.terms.name == "league"
    ends_at = game.ends_at if game and game.is_playing else None
    start = {
        "variant": catalogue.with_tables(variant),
        "game": snapshot(game) if game else None,
        "deal_route": deal_route,
        "seconds_left": (ends_at - timezone.now()).total_seconds() if ends_at else None,
    }
    context: dict[str, object] = {
        "variant": variant,
        "start": start,
        "day": day,
        "preview": preview,
        "is_spider": variant in SPIDER_LEVELS,
        "is_league": is_league,
        "set_aside": access.set_aside_for(game) if game else [],
        "offers_strict": strict.is_offered(variant) and not is_league,
        "has_aids": game is None or game.terms.aids,
        "has_winnable_deals": settings.SOLVER,
        "difficulties": PREFERENCES["difficulty"].choices,
        **(extra_context or {}),
    }
    if variant in SPIDER_LEVELS:
        context["levels"] = PREFERENCES["level"].choices
    elif variant.slug in _KLONDIKE_DRAWS:
        context["levels"] = _KLONDIKE_DRAWS
    return render(request, template, context)
