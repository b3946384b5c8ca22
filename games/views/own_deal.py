"""Playing a deal that the player types or pastes, after showing how it was read, or numbers."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.guests import ensure_player
from core.api.throttling import limited_form

from ..engine import VARIANTS
from ..engine.deal_shape import Shape
from ..forms.own_deal import DealNumberForm, OwnDealForm
from ..services import dealing

#: The game that the page offers by number.
_NUMBERED = next(variant for variant in VARIANTS.values() if variant.is_numbered)


@limited_form("new-game")
def own_deal(request: HttpRequest) -> HttpResponse:
    sent = request.POST if request.method == "POST" else None
    by_number = "number" in request.POST
    chosen = (sent or request.GET).get("variant")
    form = OwnDealForm(None if by_number else sent, initial={"variant": chosen}, label_suffix="")
    number_form = DealNumberForm(
        sent if by_number else None,
        initial={"variant": _NUMBERED.slug},
        auto_id="by_%s",
        label_suffix="",
    )
    if number_form.is_valid():
        return redirect(dealing.new_game(player=ensure_player(request), **number_form.cleaned_data))

    step = request.POST.get("step")
    if not form.is_valid() or step == "edit":
        forms = {
            "form": form,
            "number_form": number_form,
            "numbered": _NUMBERED,
            "number_first": by_number or (chosen == _NUMBERED.slug and not sent),
        }
        status = 400 if form.errors or number_form.errors else 200
        return render(request, "games/own_deal.html", forms, status=status)

    variant, reading = form.cleaned_data["variant"], form.cleaned_data["reading"]
    if step == "preview" or reading.is_ambiguous:
        context = {"form": form, "game": variant, "reading": reading, "shape": Shape.of(variant)}
        return render(request, "games/own_deal_preview.html", context)
    player = ensure_player(request)
    return redirect(dealing.new_game(player=player, variant=variant, deck=form.chosen_deck()))
