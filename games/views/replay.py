"""The page that replays a finished game."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from config.api.throttling import limited

from .. import catalogue, replays
from ..services import access


@never_cache
@require_safe
@limited("costly")
def replay(request: HttpRequest, game_id: UUID) -> HttpResponse:
    viewer = current_player(request)
    game = access.visible_game(viewer=viewer, game_id=game_id)
    if game.is_playing:
        return redirect(game)
    start = {"id": game.id, "variant": catalogue.with_tables(game.rules), **replays.replay(game)}
    context = {
        "game": game,
        "variant": game.rules,
        "start": start,
        "has_review": game.is_lost and access.is_owner(viewer, game),
    }
    return render(request, "games/replay.html", context)
