"""Playing a deal that the player types or pastes."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.guests import ensure_player
from config.api.throttling import limited

from ..forms.own_deal import OwnDealForm
from ..services import dealing


@require_http_methods(["GET", "HEAD", "POST"])
@limited("new-game", methods=["POST"])
def own_deal(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = OwnDealForm(sent, initial={"variant": request.GET.get("variant")}, label_suffix="")
    if form.is_valid():
        return redirect(dealing.new_game(player=ensure_player(request), **form.cleaned_data))
    return render(
        request, "games/own_deal.html", {"form": form}, status=400 if form.errors else 200
    )
