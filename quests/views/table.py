"""A quest's table, and the page that shows how it is done. Looking at either stores nothing."""

from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from games import catalogue
from games.days import today
from games.snapshots import snapshot

from .. import days, making, tries, words
from ..badges import Badge
from ..models import Quest
from ..plans import A_DAY


@ensure_csrf_cookie
@require_safe
def quest(request: HttpRequest, day: date, number: int) -> HttpResponse:
    if not (found := _find(day, number)):
        return redirect("quest-day", day)
    player = current_player(request)
    game = tries.under_way(player, found).first()
    standings = tries.standings(player, list(making.stored(day)))
    own = standings[number - 1]
    is_today = day == today(days.zone_of(request, player))
    context: dict[str, Any] = _context(found) | {
        "standings": standings,
        "badge": Badge(day.replace(day=1), 0),
        "day_url": reverse("today") if is_today else reverse("quest-day", args=[day]),
    }
    context["start"] |= {
        "game": game and snapshot(game),
        # The script counts the try that is on the table.
        "tries_to_line": tries.TRIES_BEFORE_LINE - own.tries + bool(game and game.is_played),
    }
    return render(request, "quests/table.html", context)


@ensure_csrf_cookie
@require_safe
def line(request: HttpRequest, day: date, number: int) -> HttpResponse:
    if not (found := _find(day, number)):
        return redirect("quest-day", day)
    (own,) = tries.standings(current_player(request), [found])
    if own.tries < tries.TRIES_BEFORE_LINE:
        return redirect(found)
    return render(request, "quests/line.html", _context(found))


def _find(day: date, number: int) -> Quest | None:
    """None if the day's own page has more to say: it is closed, or has yet to be made."""
    if not 1 <= number <= A_DAY:
        raise Http404
    return making.stored(day).filter(number=number).first() if days.is_open(day) else None


def _context(quest: Quest) -> dict[str, Any]:
    variant, goal = quest.rules, quest.goal
    start = {
        "variant": catalogue.with_tables(variant),
        "day": quest.day,
        "number": quest.number,
        "goal": goal.as_json(),
        "unit": words.unit(variant, goal),
    }
    text = words.goal_text(variant, goal)
    return {"quest": quest, "variant": variant, "goal_text": text, "start": start}
