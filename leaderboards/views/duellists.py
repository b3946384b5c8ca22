"""The duel leaderboard."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import current_player

from ..queries import BotsQuery, asks_for_bots
from ..services import duellists
from .refusals import bad_query


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    query, viewer = BotsQuery(data=request.GET), current_player(request)
    if not query.is_valid():
        return bad_query(request, query)
    bots = asks_for_bots(query.validated_data, viewer)
    own = duellists.own_place(viewer, bots=bots)
    context = {"ratings": duellists.best(bots=bots), "own": own, "bots": bots}
    return render(request, "leaderboards/duellists.html", context)
