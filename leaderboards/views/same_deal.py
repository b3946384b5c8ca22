"""The page on which friends compare their games on one deal."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.guests import current_player, ensure_player
from core.api.throttling import limited_form
from games import days
from games.guide import previews
from games.models import Game
from games.services import access, daily, dealing, sharing

from ..rated import showing
from ..services import comparing


@limited_form("new-game")
def same_deal(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """Someone's result, with the viewer's own on those cards beside it, and a way to play them."""
    if Game.objects.with_terms(shared=False).filter(pk=game_id).exists():
        return _to_league(request, game_id)
    theirs = sharing.shared_game(game_id=game_id)
    if request.method == "POST":
        return _take_up(request, theirs)
    viewer, deal = current_player(request), theirs.deal
    games, has_more = comparing.games_to_compare(viewer=viewer, shared=theirs)
    is_today = deal.day == days.today()
    rated, preview = showing.counted(theirs), previews.of_same_deal(theirs)
    house = showing.report(rated) if rated else None
    if house and "feat" in house:
        preview = preview._replace(title=house["feat"]["boast"])
    context = {
        "theirs": theirs,
        "variant": theirs.rules,
        "preview": preview,
        "house": house,
        "viewer": viewer,
        "is_own": access.is_owner(viewer, theirs),
        "games": games,
        "has_more": has_more,
        "is_today": is_today,
        "own_try": is_today and daily.try_of(player=viewer, variant=theirs.rules, day=days.today()),
        "is_unseen": comparing.is_unseen(viewer=viewer, shared=theirs),
    }
    return render(request, "games/same_deal.html", context)


def _to_league(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """A league's games are compared on its club's pages, and have no link to pass on."""
    game = access.visible_game(viewer=current_player(request), game_id=game_id)
    return redirect(game.address or reverse("replay", args=[game.pk]))


def _take_up(request: HttpRequest, theirs: Game) -> HttpResponse:
    player, deal = ensure_player(request), theirs.deal
    comparing.join(friend=player, shared=theirs)
    if "compare" in request.POST:
        return redirect("same-deal", theirs.pk)
    if deal.is_sealed:
        # Practice would show the cards before the one ranked try, so the daily's own table deals.
        return redirect("past-daily", theirs.rules, deal.day)
    return redirect(dealing.practise(player=player, deal=deal))
