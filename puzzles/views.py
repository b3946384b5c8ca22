"""The puzzles' page. Its script opens the puzzle, so looking stores nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games import catalogue
from games.engine import SPIDER_LEVELS
from games.guide.previews import Preview

from .models import Puzzle
from .playing import MOST_MOVES


@require_safe
def next_puzzle(request: HttpRequest) -> HttpResponse:
    return _page(request, _("Spider puzzles"), "puzzles/next/")


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    return _page(request, _("Puzzle of the day"), "puzzles/daily/")


@require_safe
def numbered(request: HttpRequest, number: int) -> HttpResponse:
    get_object_or_404(Puzzle.objects.only("pk"), pk=number)
    return _page(request, _("Puzzle %(number)s") % {"number": number}, f"puzzles/{number}/attempt/")


@ensure_csrf_cookie
def _page(request: HttpRequest, title: str, route: str) -> HttpResponse:
    description = _("A table of Spider Solitaire and one goal. The obvious move fails.")
    variants = {each.slug: catalogue.with_tables(each) for each in SPIDER_LEVELS}
    context = {
        "variant": SPIDER_LEVELS[0],
        "start": {"variants": variants, "route": route},
        "preview": Preview(title, description, request.path),
        "levels": SPIDER_LEVELS,
        "most_moves": MOST_MOVES,
    }
    return render(request, "puzzles/puzzle.html", context)
