"""The board of rated games."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.guests import current_player
from games.engine import Variant
from games.services import strict

from ..form import FEWEST_GAMES, FORM_SUFFIX
from ..queries import PageQuery, asks_for_bots
from ..services import form_board
from .board import LEVELS, OTHER_GAMES, to_page
from .refusals import bad_query


@require_safe
def leaderboard(request: HttpRequest, variant: Variant) -> HttpResponse:
    query = PageQuery(data=request.GET)
    if not query.is_valid():
        return bad_query(request, query)
    following, number = query.validated_data["following"], query.validated_data["page"]
    viewer = current_player(request)
    bots = asks_for_bots(query.validated_data, viewer)
    page = form_board.page_of(
        variant=variant, viewer=viewer, by="rating", bots=bots, following=following, number=number
    )
    if page.number > page.pages:
        return to_page(request, page.pages)
    context = {
        "variant": variant,
        "board_key": variant.slug + FORM_SUFFIX,
        "bots": bots,
        "following": following,
        "page": page,
        "levels": LEVELS,
        "other_games": filter(strict.is_offered, OTHER_GAMES),
        "fewest_games": FEWEST_GAMES,
    }
    return render(request, "leaderboards/form.html", context)
