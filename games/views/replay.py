"""The page that replays a finished game."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from core.api.throttling import limited

from .. import catalogue, expert, replays
from ..guide import previews
from ..services import access, sharing


@require_safe
@limited("costly")
def replay(request: HttpRequest, game_id: UUID) -> HttpResponse:
    viewer = current_player(request)
    game = access.visible_game(viewer=viewer, game_id=game_id)
    if game.is_playing:
        return redirect(game)
    start = {"id": game.id, "variant": catalogue.with_tables(game.rules), **replays.log(game)}
    is_own, has_expert = access.is_owner(viewer, game), game.variant in expert.LEVELS
    # A quest's deal is sealed for up to two months, and the coach knows nothing of its goal.
    has_coach = is_own and not game.goal
    context = {
        "game": game,
        "variant": game.rules,
        "start": start,
        "preview": previews.of_replay(game),
        "name": sharing.name_on(game),
        "is_own": is_own,
        "has_analysis": has_coach and has_expert,
        "has_board": has_expert and game.is_public,
        # The solver sees every card, and so blames luck on the player. It is the second best.
        "has_review": has_coach and game.is_lost and not has_expert,
    }
    return render(request, "games/replay.html", context)
