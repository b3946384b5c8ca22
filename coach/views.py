"""The analysis board, on a position that is typed in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games import catalogue, engine

from .forms import PositionForm


@require_safe
def position(request: HttpRequest) -> HttpResponse:
    """The position is in the address, so it can be kept, passed on, and changed again."""
    typed = request.GET
    is_sent = "columns" in typed and "edit" not in typed
    form = PositionForm(typed if is_sent else None, initial=typed.dict(), label_suffix="")
    if not form.is_valid():
        status = 400 if form.errors else 200
        return render(request, "coach/position_form.html", {"form": form}, status=status)
    table = form.cleaned_data["table"]
    start = {"variant": catalogue.with_tables(table.variant), "piles": engine.visible_piles(table)}
    return render(request, "coach/position.html", {"variant": table.variant, "start": start})
