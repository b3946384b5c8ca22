"""The ways to play with other people, and what waits for the player in each."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from clubs.services import overview
from duels.services import lobby
from races import records


@require_safe
def together(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {}
    if player := current_player(request):
        context = {
            "turns": [turn for turn in lobby.turns(player) if turn.is_yours],
            "races": [race for race in records.latest(player) if race.state != "finished"],
            "clubs": overview.clubs_of(player),
        }
    return render(request, "leaderboards/together.html", context)
