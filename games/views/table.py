"""The card table."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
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
    try:
        game = access.visible_game(viewer=player, game_id=game_id)
    except access.NoSuchGame as error:
        raise Http404 from error
    if not access.is_owner(player, game):
        raise Http404
    return render_table(request, game.rules, game)


@never_cache
@ensure_csrf_cookie
def render_table(
    request: HttpRequest,
    variant: Variant,
    game: Game | None,
    template: str = "games/table.html",
    **context: Any,
) -> HttpResponse:
    start = {"variant": catalogue.with_tables(variant), "game": snapshot(game) if game else None}
    context |= {"variant": variant, "start": start, "levels": PREFERENCES["level"].choices}
    return render(request, template, context)
