"""The card table."""

from datetime import date
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from accounts.preferences import PREFERENCES, preferences_of

from .. import catalogue
from ..engine import SPIDER_LEVELS, VARIANTS, Variant
from ..models import Game
from ..services import access
from ..snapshots import snapshot


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    """The game of Spider under way. With none, the board deals one: looking stores nothing."""
    player = current_player(request)
    game = access.game_to_resume(player=player, variants=[level.slug for level in SPIDER_LEVELS])
    variant = game.rules if game else VARIANTS[str(preferences_of(player)["level"])]
    return render_table(request, variant, game)


@require_safe
def game(request: HttpRequest, game_id: UUID) -> HttpResponse:
    player = current_player(request)
    game = access.visible_game(viewer=player, game_id=game_id)
    if not access.is_owner(player, game):
        return redirect("replay", game.id)
    if game.address:
        return redirect(game)
    return render_table(request, game.rules, game, day=game.deal.day)


@never_cache
@ensure_csrf_cookie
def render_table(
    request: HttpRequest,
    variant: Variant,
    game: Game | None,
    *,
    day: date | None = None,
    deal_route: str = "games/",
) -> HttpResponse:
    """With no `game`, the board starts one by calling the API's `deal_route`."""
    start = {
        "variant": catalogue.with_tables(variant),
        "game": snapshot(game) if game else None,
        "deal_route": deal_route,
    }
    context: dict[str, object] = {"variant": variant, "start": start, "day": day}
    if variant in SPIDER_LEVELS:
        context["levels"] = PREFERENCES["level"].choices
    return render(request, "games/table.html", context)
