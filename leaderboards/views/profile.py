"""A player's profile."""

from datetime import date
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.guests import current_player, ensure_player
from accounts.models import User
from core.api.errors import Problem
from core.api.throttling import limited_post
from games import days
from games.engine import VARIANTS
from games.months import Month
from games.services import streaks
from puzzles import records as puzzles
from quests import badges

from ..levels import showing
from ..models import Rating
from ..queries import FIRST_DAY, ProfileQuery
from ..rated import showing as rated
from ..services import duellists, follows, form_board, statistics
from .refusals import bad_query


@require_safe
def own(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    return _profile(request, player, viewer=player)


@require_safe
def named(request: HttpRequest, username: str) -> HttpResponse:
    viewer = current_player(request)
    return _profile(request, follows.visible_player(viewer=viewer, name=username), viewer=viewer)


@limited_post("social")
def follow(request: HttpRequest, username: str) -> HttpResponse:
    """Follow a player, or with `stop` unfollow them; then show their profile, or one's own."""
    viewer = current_player(request)
    if "stop" in request.POST:
        follows.unfollow(follower=viewer, name=username)
    else:
        followed = follows.visible_player(viewer=viewer, name=username)
        try:
            follows.follow(follower=ensure_player(request), followed=followed)
        except Problem as problem:
            messages.error(request, problem.detail)
    return redirect("my-profile") if "mine" in request.POST else redirect("profile", username)


def _profile(request: HttpRequest, player: User | None, viewer: User | None) -> HttpResponse:
    query = ProfileQuery(data=request.GET)
    if not query.is_valid():
        return bad_query(request, query)
    context: dict[str, Any] = {"player": player, "is_own": player == viewer}
    if is_collecting := showing.is_shown(player, viewer):
        context["career"] = showing.profile(player)
    if player:
        followed = follows.followed_by(viewer)
        if player == viewer:
            context["followed"] = followed
        else:
            context["is_followed"] = followed.filter(pk=player.pk).exists()
            context["is_blocked"] = viewer and viewer.blocks.filter(blocked=player).exists()
        context["duels"] = duellists.profile(player)
        context["puzzles"] = puzzles.profile(player)
        if is_collecting:
            context["shelves"] = badges.shelves(player)
        context |= _records(player, query.validated_data.get("game"))
        context |= _ratings(player, query.validated_data.get("game"))
        context |= _dailies(player, query.validated_data.get("month"))
    return render(request, "leaderboards/profile.html", context)


def _records(player: User, slug: str | None) -> dict[str, Any]:
    """Every variant in brief, and in full the one asked for or else the one last played."""
    records = statistics.statistics_of(player)
    if not records:
        return {}
    chosen = max(records, key=lambda each: (each.variant.slug == slug, each.overall.last_played))
    played = sum(each.overall.played for each in records)
    won = sum(each.overall.won for each in records)
    return {
        "records": records,
        "totals": {"played": played, "won": won, "win_rate": 100 * won / played},
        "chosen": chosen,
        "columns": [chosen.overall, chosen.unaided],
        "charts": statistics.trends(player=player, variant=chosen.variant),
    }


def _ratings(player: User, slug: str | None) -> dict[str, Any]:
    """Every rating, and the chart of the one asked for or else the one last played for."""
    ratings = Rating.objects.filter(player=player)
    chosen = max(ratings, key=lambda each: (each.variant == slug, each.rated_at), default=None)
    return {
        "forms": form_board.places_of(player, by="rating"),
        "rating_chart": chosen and rated.chart(player, VARIANTS[chosen.variant]),
    }


def _dailies(player: User, asked: date | None) -> dict[str, Any]:
    month = Month.nearest(asked, earliest=FIRST_DAY, today=days.today())
    best = statistics.best_dailies(player=player, month=month)
    return {"streak": streaks.streak(player), "month": month, "weeks": month.weeks(best)}
