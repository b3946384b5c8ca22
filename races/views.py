"""The race pages. Looking takes no seat, so a chat app's preview of a link changes nothing."""

from django.conf import settings
from django.core.cache import cache
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from core.qr import qr_code
from duels.races import codes
from games import catalogue
from games.guide import previews
from games.models import Game
from games.snapshots import snapshot
from games.translating import variant_name

from . import finishes, records
from .models import LONGEST_NICKNAME, LONGEST_TITLE, MOST_RACERS, MOST_ROUNDS, Race
from .results import Results
from .room import Room, look
from .services import rooms

#: Everybody in a room asks for the results at once, so they are drawn once and kept this long.
_RESULTS_SECONDS = 10


@ensure_csrf_cookie
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")[: codes.LONGEST_TYPED]
    if found := Race.objects.filter(code=codes.read(typed)).first() if typed else None:
        return redirect(found)
    player = current_player(request)
    context = {
        "typed": typed,
        "races": records.latest(player) if player else (),
        "most_racers": MOST_RACERS,
        "longest_title": LONGEST_TITLE,
    }
    return render(request, "races/home.html", context | _for_forms())


@ensure_csrf_cookie
@require_safe
def race(request: HttpRequest, code: str) -> HttpResponse:
    """The lobby, the table and the results: one page, so that a round starts with no page load."""
    room, view = look(player=current_player(request), code=code)
    game = None
    if view["game"] and room.race.is_running:
        game = Game.objects.select_related("deal").filter(pk=view["game"]).first()
    start = {
        "race": view,
        "variant": catalogue.with_tables(room.race.rules),
        "game": snapshot(game) if game else None,
    }
    context = {"start": start, "finish": room.previous, **_for_forms()}
    return render(request, "races/race.html", _about(request, room.race) | context)


@ensure_csrf_cookie
@require_safe
def screen(request: HttpRequest, code: str) -> HttpResponse:
    room, view = look(player=current_player(request), code=code)
    context = _about(request, room.race) | {"start": {"race": view}}
    return render(request, "races/screen.html", context)


@require_safe
def results(request: HttpRequest, code: str) -> HttpResponse:
    """The podium and the charts, for those pages to show. It is empty until a round has ended."""
    found = rooms.find(code)

    def draw() -> str:
        return render_to_string("races/results.html", {"results": Results(Room(found))})

    key = f"race-results:{found.code}:{found.version}:{get_language()}"
    return HttpResponse(cache.get_or_set(key, draw, _RESULTS_SECONDS))


@require_safe
def earlier_results(request: HttpRequest, code: str, series: int) -> HttpResponse:
    """The final table of a race that the room ran before this one."""
    found = rooms.find(code)
    if not 1 <= series < found.series:
        raise Http404
    context = {"race": found, "finish": finishes.read(found, series)}
    return render(request, "races/parts/earlier.html", context)


def _for_forms() -> dict[str, object]:
    return {
        "round_counts": range(1, MOST_ROUNDS + 1),
        "offers_easy": settings.SOLVER,
        "longest_nickname": LONGEST_NICKNAME,
    }


def _about(request: HttpRequest, race: Race) -> dict[str, object]:
    link = previews.absolute(request, race.get_absolute_url())
    game = {"game": variant_name(race.rules)}
    preview = previews.Preview(
        race.title or _("A race at %(game)s") % game,
        _("Join this race at %(game)s. Everybody gets the same cards, and no account is needed.")
        % game,
        race.get_absolute_url(),
    )
    return {
        "race": race,
        "variant": race.rules,
        "preview": preview,
        "link": link,
        "qr": qr_code(link),
        "code": codes.spaced(race.code),
        "code_page": previews.absolute(request, "/races/").partition("//")[2].removesuffix("/"),
    }
