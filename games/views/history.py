"""The list of a player's past games."""

from django.core.paginator import Paginator
from django.http import FileResponse, HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from core import workbooks
from core.api.throttling import limited

from .. import exports
from ..forms.history import HistoryFilter
from ..models import Game

PAGE_SIZE = 25


@require_safe
def history(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    games = exports.past_games(player) if player else Game.objects.none()
    filters = HistoryFilter(request.GET, label_suffix="")
    listed = filters.narrow(games).select_related("deal").order_by("-created_at")
    page = Paginator(listed, PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "games/history.html", {"filters": filters, "page": page})


@require_safe
@limited("costly")
def history_csv(request: HttpRequest) -> HttpResponse | StreamingHttpResponse:
    player = current_player(request)
    if player is None:
        return redirect("history")
    name = content_disposition_header(True, "spinneret-history.csv")
    headers = {"Content-Type": "text/csv; charset=utf-8", "Content-Disposition": str(name)}
    return StreamingHttpResponse(exports.as_csv(player), headers=headers)


@require_safe
@limited("export")
def history_workbook(request: HttpRequest) -> HttpResponse | FileResponse:
    player = current_player(request)
    if player is None:
        return redirect("history")
    return workbooks.download("spinneret-history.xlsx", exports.COLUMNS, exports.as_cells(player))
