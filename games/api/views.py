from datetime import date
from uuid import UUID

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player, ensure_player
from core.api.errors import errors

from .. import catalogue, engine
from ..services import access, clock, daily, dealing, play
from ..snapshots import snapshot
from ..translating import translate
from . import replies, requests


class VariantsView(APIView):
    @extend_schema(responses=replies.VariantSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Every game that can be played."""
        return Response([catalogue.summary(variant) for variant in engine.VARIANTS.values()])


class VariantView(APIView):
    @extend_schema(responses=replies.VariantRulesSerializer)
    def get(self, request: Request, variant: engine.Variant) -> Response:
        """One game, with its rules as tables."""
        return Response(catalogue.with_tables(variant))


class GamesView(APIView):
    rate_limit = "new-game"

    @extend_schema(
        request=requests.NewGameSerializer,
        responses={
            201: replies.SnapshotSerializer,
            422: OpenApiResponse(replies.DealRefusalSerializer, "Nothing has changed."),
        },
    )
    def post(self, request: Request) -> Response:
        """Deal a new game. A shuffled one ends your last shuffled game of that variant.

        With `ends`, only the games named are ended. The reply is then 422 with the code
        `game_under_way` if another shuffled game of the variant is left.
        If a winnable deal is wanted and none is ready, the reply is 422 with the code `none_ready`.
        A strict game of a variant with no face-down card gets 422 and `no_strict_games`.
        """
        asked = requests.NewGameSerializer().run_validation(request.data)
        player = ensure_player(request)
        game = dealing.new_game(player=player, **asked)
        return Response(snapshot(game), status=201)


class GameView(APIView):
    @extend_schema(responses=replies.SnapshotSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """One of your games, or another player's finished one unless its cards are still sealed."""
        return Response(snapshot(access.visible_game(viewer=current_player(request), game_id=id)))


class HintView(APIView):
    rate_limit = "hint"

    @extend_schema(request=None, responses={200: replies.HintsSerializer, **errors(422)})
    def post(self, request: Request, id: UUID) -> Response:
        """Useful actions, chosen from what you have seen. Getting any is counted in `hints`."""
        hints = play.hint(player=current_player(request), game_id=id)
        return Response(
            {
                "hints": [engine.action_to_json(hint.play) for hint in hints],
                "reasons": [translate(hint.reason) for hint in hints],
                "reason_codes": [
                    {"code": hint.reason.code, "params": hint.reason.params} for hint in hints
                ],
            }
        )


class RestartView(APIView):
    rate_limit = "new-game"

    @extend_schema(request=None, responses={201: replies.SnapshotSerializer, **errors(422)})
    def post(self, request: Request, id: UUID) -> Response:
        """Give this game up and start another, as practice, on the same cards."""
        game = dealing.restart(player=current_player(request), game_id=id)
        return Response(snapshot(game), status=201)


class ClockView(APIView):
    rate_limit = "play"

    @extend_schema(request=requests.ClockEventSerializer, responses=replies.SnapshotSerializer)
    def post(self, request: Request, id: UUID) -> Response:
        """Say that the board has opened, is still open, or has closed.

        Send `beat` every 10 seconds between actions: a silence counts for at most 30.
        The game that was last dealt or opened is the one that its table resumes.
        """
        asked = requests.ClockEventSerializer().run_validation(request.data)
        return Response(snapshot(clock.report(player=current_player(request), game_id=id, **asked)))


class DailyView(APIView):
    rate_limit = "new-game"

    @extend_schema(request=None, responses=replies.SnapshotSerializer)
    def post(self, request: Request, variant: engine.Variant) -> Response:
        """Your one ranked game on today's deal, started if need be. The day is the UTC day."""
        return Response(snapshot(daily.play_today(player=ensure_player(request), variant=variant)))


class PastDailyView(APIView):
    rate_limit = "new-game"

    @extend_schema(
        operation_id="daily_past_create",
        parameters=[OpenApiParameter("day", OpenApiTypes.DATE, OpenApiParameter.PATH)],
        request=None,
        responses=replies.SnapshotSerializer,
    )
    def post(self, request: Request, variant: engine.Variant, day: date) -> Response:
        """Your unfinished game on a past day's deal, or a new one for practice."""
        player = ensure_player(request)
        game = daily.play_past(player=player, variant=variant, day=day)
        return Response(snapshot(game))
