"""The leaderboards' page."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from accounts.preferences import PREFERENCES, preferences_of
from games import days
from games.engine import VARIANTS, Variant
from games.services import strict

from ..boards import Period
from ..queries import FIRST_DAY, BoardQuery, board_asked
from ..services import ranking, rivals
from .refusals import bad_query

MOST_PLAYED_SHOWN = 6
LEVELS = PREFERENCES["level"].choices
OTHER_GAMES = sorted(
    (variant for slug, variant in VARIANTS.items() if slug not in LEVELS),
    key=lambda variant: variant.name,
)


@require_safe
def own_level(request: HttpRequest) -> HttpResponseBase:
    """The viewer's level, unless it has no result and another game has."""
    own = VARIANTS[str(preferences_of(current_player(request))["level"])]
    played = rivals.played(period=Period.ALL_TIME, day=days.today())
    return leaderboard(request, own if own in played else next(iter(played), own))


@require_safe
def leaderboard(request: HttpRequest, variant: Variant) -> HttpResponse:
    query = BoardQuery(data=request.GET)
    if not query.is_valid():
        return bad_query(request, query)
    asked, viewer = query.validated_data, current_player(request)
    board, following = board_asked(variant, asked, viewer), asked["following"]
    page = ranking.page_of(board=board, viewer=viewer, following=following, number=asked["page"])
    if page.number > page.pages:
        return to_page(request, page.pages)

    today = days.today()
    played = rivals.played(
        period=board.period, day=board.day, unaided=board.unaided, bots=board.bots
    )
    par = rivals.par_of(board, today)
    # Among many high scores, from as many deals, one deal's par says little.
    has_par = board.period == Period.DAILY or page.pages == 1
    context = {
        "stretches": rivals.with_par(page, par if has_par else None),
        "played": [(each, players) for each, (players, _) in played.items()][:MOST_PLAYED_SHOWN],
        "variant": variant,
        "board": board,
        "bots": board.bots,
        "following": following,
        "page": page,
        "your_page": page.you and ranking.page_with(page.you.rank),
        "has_form": strict.is_offered(variant),
        "levels": LEVELS,
        "other_games": OTHER_GAMES,
        "periods": Period.choices,
        "first_day": FIRST_DAY,
        "today": today,
        "day_before": board.day > FIRST_DAY and board.day - timedelta(1),
        "day_after": board.day < today and board.day + timedelta(1),
    }
    if viewer and viewer.is_guest and not (following or board.bots):
        context["guests_rank"] = ranking.rank_on_signing_up(board=board, guest=viewer)
    return render(request, "leaderboards/board.html", context)


def to_page(request: HttpRequest, number: int) -> HttpResponse:
    query = request.GET.copy()
    query["page"] = str(number)
    return redirect(f"{request.path}?{query.urlencode()}")
