"""The page on which friends compare their games on one deal."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.guests import current_player, ensure_player
from config.api.throttling import limited

from ..services import access, dealing, sharing

MOST_COMPARED = 25


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@limited("new-game", methods=["POST"])
def same_deal(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Someone's result, with the viewer's own on those cards beside it, and a way to play them."""
    viewer = current_player(request)
    theirs = sharing.shared_game(game_id=game_id)
    if request.method == "POST":
        return redirect(dealing.practise(player=ensure_player(request), deal=theirs.deal))
    context = {
        "theirs": theirs,
        "viewer": viewer,
        "is_own": access.is_owner(viewer, theirs),
        "games": sharing.games_to_compare(viewer=viewer, shared=theirs)[:MOST_COMPARED],
    }
    return render(request, "games/same_deal.html", context)
