"""Playing a deal that the player types or pastes, after showing how it was read."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from accounts.guests import ensure_player
from core.api.throttling import limited

from ..engine.deal_shape import Shape
from ..forms.own_deal import OwnDealForm
from ..services import dealing


@require_http_methods(["GET", "HEAD", "POST"])
@limited("new-game", methods=["POST"])
def own_deal(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    form = OwnDealForm(sent, initial={"variant": request.GET.get("variant")}, label_suffix="")
    step = request.POST.get("step")
    if not form.is_valid() or step == "edit":
        return render(
            request, "games/own_deal.html", {"form": form}, status=400 if form.errors else 200
        )

    variant, reading = form.cleaned_data["variant"], form.cleaned_data["reading"]
    if step == "preview" or reading.is_ambiguous:
        context = {"form": form, "game": variant, "reading": reading, "shape": Shape.of(variant)}
        return render(request, "games/own_deal_preview.html", context)
    player = ensure_player(request)
    return redirect(dealing.new_game(player=player, variant=variant, deck=form.chosen_deck()))
