"""The duel leaderboard."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.guests import current_player

from ..services import duellists


@never_cache
@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    context = {"ratings": duellists.best(), "own": duellists.own_place(current_player(request))}
    return render(request, "leaderboards/duellists.html", context)
