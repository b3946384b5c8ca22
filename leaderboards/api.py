"""The API's routes for boards, statistics, following and reports."""

from dataclasses import asdict

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player, ensure_player
from core.api.errors import errors
from games.engine import Variant

from . import replies
from .form import FORM_SUFFIX
from .highlights_api import HighlightsView
from .levels import showing
from .levels.api import AchievementsView
from .queries import BoardQuery, FormQuery, NewReport, asks_for_bots, board_asked
from .rated.api import RivalsView
from .services import follows, form_board, ranking, reporting, statistics


class LeaderboardView(APIView):
    @extend_schema(parameters=[BoardQuery], responses=replies.LeaderboardSerializer)
    def get(self, request: Request, variant: Variant) -> Response:
        """A page of a board, with your own place. Rows go by score, time, then who was first."""
        asked = BoardQuery().run_validation(request.query_params)
        viewer = current_player(request)
        board = board_asked(variant, asked, viewer)
        page = ranking.page_of(
            board=board, viewer=viewer, following=asked["following"], number=asked["page"]
        )
        return Response(
            {
                "variant": variant.slug,
                "board": board.key,
                "period": board.period,
                "day": board.first_day,
                "players": page.players,
                "page": page.number,
                "pages": page.pages,
                "results": [asdict(row) for row in page.rows],
                "around_you": [asdict(row) for row in page.around_you],
            }
            | ({"you": asdict(page.you)} if page.you else {})
        )


class FormBoardView(APIView):
    @extend_schema(parameters=[FormQuery], responses=replies.FormBoardSerializer)
    def get(self, request: Request, variant: Variant) -> Response:
        """Players of strict games, by form or rating. A variant with no face-down card has none."""
        asked = FormQuery().run_validation(request.query_params)
        viewer = current_player(request)
        page = form_board.page_of(
            variant=variant,
            viewer=viewer,
            bots=asks_for_bots(asked, viewer),
            by=asked["by"],
            following=asked["following"],
            number=asked["page"],
        )
        return Response(
            {
                "variant": variant.slug,
                "board": variant.slug + FORM_SUFFIX,
                "players": page.players,
                "page": page.number,
                "pages": page.pages,
                "results": [asdict(row) for row in page.rows],
                "house": [
                    asdict(mark) | {"name": mark.computer.name, "computer": True}
                    for mark in page.marks
                ],
            }
            | ({"you": asdict(page.you)} if page.you else {})
            | ({"expert": asdict(page.expert)} if page.expert else {})
        )


class PlayerView(APIView):
    @extend_schema(responses=replies.ProfileSerializer)
    def get(self, request: Request, name: str) -> Response:
        """A player's statistics and form in each variant, their level and their achievements."""
        player = follows.visible_player(viewer=current_player(request), name=name)
        records = [each.as_json() for each in statistics.statistics_of(player)]
        told: dict[str, object] = {
            "name": player.username,
            "bot": player.is_bot,
            "statistics": records,
            "form": form_board.as_json(player),
        }
        if showing.is_shown(player):
            told |= showing.as_json(showing.career_of(player))
        return Response(told)


class FollowingView(APIView):
    @extend_schema(responses=replies.FollowingSerializer)
    def get(self, request: Request) -> Response:
        """The names of the players you follow."""
        followed = follows.followed_by(current_player(request))
        return Response({"following": [player.username for player in followed]})


class FollowView(APIView):
    rate_limit = "social"

    @extend_schema(request=None, responses={204: None, **errors(422)})
    def put(self, request: Request, name: str) -> Response:
        """Follow a player. You can follow up to 500."""
        followed = follows.visible_player(viewer=current_player(request), name=name)
        follows.follow(follower=ensure_player(request), followed=followed)
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, name: str) -> Response:
        """Stop following a player, if you did."""
        follows.unfollow(follower=current_player(request), name=name)
        return Response(status=204)


class ReportsView(APIView):
    rate_limit = "report"

    @extend_schema(request=NewReport, responses={204: None, **errors(404, 422)})
    def post(self, request: Request) -> Response:
        """Ask the moderators to look at a result or a name. Asking twice makes one report.

        Send `game` for a result, `player`, `board` and `finished_at` for a row of a board, or
        `player` alone for a name.
        """
        asked = NewReport().run_validation(request.data)
        note = asked.pop("note")
        subject = reporting.find(**asked)
        reporter = ensure_player(request)
        reporting.report(reporter=reporter, subject=subject, note=note)
        return Response(status=204)


urlpatterns = [
    path("games/<uuid:id>/highlights/", HighlightsView.as_view()),
    path("games/<uuid:id>/rivals/", RivalsView.as_view()),
    path("leaderboards/<variant:variant>/", LeaderboardView.as_view()),
    path("leaderboards/<variant:variant>/form/", FormBoardView.as_view()),
    path("players/<str:name>/", PlayerView.as_view()),
    path("achievements/", AchievementsView.as_view()),
    path("following/", FollowingView.as_view()),
    path("following/<str:name>/", FollowView.as_view()),
    path("reports/", ReportsView.as_view()),
]
