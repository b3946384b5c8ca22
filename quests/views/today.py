"""Today: where a returning player starts. Any day that can be caught up has the same page."""

from contextlib import suppress
from datetime import date
from math import ceil
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from accounts.models import User
from accounts.preferences import preferences_of
from clubs.services import overview
from duels.models import Duel
from games import days as utc_days
from games.engine import VARIANTS, Variant
from games.models import Deal, Game
from games.months import Month
from games.services import favourites, streaks, timed
from puzzles.models import Attempt, Puzzle

from .. import badges, days, making, tries, words
from ..plans import plans

MOST_DAILIES, MOST_DUELS = 3, 5
#: A player's own games are their favourites, and those among this many that they finished last.
_RECENT_GAMES = 40


@require_safe
def today(request: HttpRequest, day: date | None = None) -> HttpResponse:
    player = current_player(request)
    zone = days.zone_of(request, player)
    own_day = utc_days.today(zone)
    if day and not days.is_open(day):
        detail = _("There are no quests for that day. Choose one of this month or the last.")
        messages.info(request, detail)
        return redirect("today")
    day = day or own_day
    standings = tries.standings(player, list(making.stored(day)))
    context = {
        "day": day,
        "own_day": own_day,
        "zone": zone.key,
        "seconds_left": ceil((utc_days.end_of(own_day, zone) - timezone.now()).total_seconds()),
        "streak": streaks.streak(player),
        "quests": [
            (each, words.goal_text(each.quest.rules, each.quest.goal)) for each in standings
        ],
        "next_up": next((each for each in standings if not each.done), None),
        "plans": plans(day),
        **_month(request, player, day, own_day),
    }
    if day == own_day:
        context |= {
            "has_puzzle": settings.SOLVER or Puzzle.objects.exists(),
            "dailies": _dailies(player, utc_days.today()),
            "puzzle": Attempt.objects.filter(player=player, puzzle__day=utc_days.today()).first(),
            "clubs": [club for club in overview.clubs_of(player) if club.to_play],
            "duels": _duels(player) if player else [],
        }
    elif day <= utc_days.today():
        context["dailies"] = _dailies(player, day)
    return render(request, "quests/today.html", context)


def _month(request: HttpRequest, player: User | None, day: date, own_day: date) -> dict[str, Any]:
    with suppress(ValueError):
        day = date.fromisoformat(f"{request.GET.get('month')}-01")
    month = Month.nearest(day, earliest=days.first_open(own_day), today=own_day)
    done = badges.done_by_day(badges.in_month(player, month.first))
    badge = badges.Badge(month.first, sum(done.values()))
    return {
        "month": month,
        "weeks": month.weeks(done),
        "badge": badge if preferences_of(player)["collect"] else None,
        "to_next": words.next_grade_text(badge),
    }


def _dailies(player: User | None, day: date) -> list[tuple[Variant, Game | None]]:
    """The daily deal in the player's own games, each with their try at it."""
    games = Game.objects.filter(player=player)
    recent = games.filter(finished_at__isnull=False).order_by("-finished_at")[:_RECENT_GAMES]
    chosen = [
        slug for slug, kind in recent.values_list("variant", "kind") if kind != Game.Kind.QUEST
    ]
    level = str(preferences_of(player)["level"])
    own = dict.fromkeys([*favourites.of(player), *chosen, level, "klondike-1", "freecell"])
    tried = games.filter(kind=Game.Kind.DAILY, deal__in=Deal.objects.filter(day=day)).played()
    begun = {game.variant: game for game in tried}
    return [(VARIANTS[slug], begun.get(slug)) for slug in own][:MOST_DAILIES]


def _duels(player: User) -> list[tuple[Duel, str]]:
    """Those that are under way or wait for this player, each with the other player's name."""
    is_called = Q(seats__player=player, called_at__isnull=False)
    waiting = Duel.objects.waiting().filter(Q(invited=player) | is_called).without_blocks(player)
    begun = Duel.objects.filter(seats__game__in=timed.under_way().filter(player=player))
    duels = Duel.objects.filter(Q(pk__in=waiting) | Q(pk__in=begun)).order_by("-created_at")
    return [
        (duel, duel.computer_name or seat.name)
        for duel in duels.prefetch_related("seats__player")[:MOST_DUELS]
        for seat in duel.seats.all()
        if seat.player_id != player.pk and not duel.has_expired
    ]
