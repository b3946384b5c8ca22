"""A player's past games: the list, each replay, and the same cards for a friend."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.guests import current_player, ensure_player
from config.api.throttling import limited

from .. import catalogue, exports, replays
from ..forms import HistoryFilter
from ..models import Game
from ..services import access, dealing

PAGE_SIZE = 25


@never_cache
@require_safe
def history(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    games = player.games.played() if player else Game.objects.none()
    filters = HistoryFilter(request.GET, label_suffix="")
    listed = filters.narrow(games).select_related("deal").order_by("-created_at")
    page = Paginator(listed, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "games/history.html", {"filters": filters, "page": page})


@never_cache
@require_safe
@limited("costly")
def history_csv(request: HttpRequest) -> HttpResponse | StreamingHttpResponse:
    player = current_player(request)
    if player is None:
        return redirect("history")
    name = content_disposition_header(True, "spinneret-history.csv")
    headers = {"Content-Type": "text/csv; charset=utf-8", "Content-Disposition": str(name)}
    return StreamingHttpResponse(exports.as_csv(player), headers=headers)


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


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@limited("new-game", methods=["POST"])
def same_deal(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Someone's result, with the viewer's own on those cards beside it, and a way to play them."""
    viewer = current_player(request)
    theirs = access.shared_game(game_id=game_id)
    if request.method == "POST":
        return redirect(dealing.practise(player=ensure_player(request), deal=theirs.deal))
    context = {
        "theirs": theirs,
        "viewer": viewer,
        "is_own": access.is_owner(viewer, theirs),
        "games": access.games_to_compare(viewer=viewer, shared=theirs)[:PAGE_SIZE],
    }
    return render(request, "games/same_deal.html", context)
