"""The routes under `/api/v1/puzzles/`. Each of them answers with the caller's attempt."""

from uuid import UUID

from django.urls import path
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player, ensure_player
from core.api.errors import errors
from games import engine
from games.api.replies import RefusalSerializer
from games.api.requests import BatchSerializer

from . import choosing, playing, stock
from .serializers import AttemptSerializer, ChoiceSerializer, LineSerializer, StaleAttemptSerializer
from .snapshots import snapshot

_opens = extend_schema(request=None, responses={200: AttemptSerializer, **errors(404)})


class _OpeningView(APIView):
    rate_limit = "new-game"


class NextView(_OpeningView):
    @extend_schema(request=ChoiceSerializer, responses={200: AttemptSerializer, **errors(404)})
    def post(self, request: Request) -> Response:
        """Your unfinished puzzle, or else one that suits your rating and that you have not met.

        Either is of the level and goal that you name. With none left, the code of the 404 is
        `being_made` or `solver_off`.
        """
        choice = stock.Choice(**ChoiceSerializer().run_validation(request.data))
        return Response(snapshot(choosing.open_next(player=ensure_player(request), choice=choice)))


class DailyView(_OpeningView):
    @_opens
    def post(self, request: Request) -> Response:
        """Your attempt at the puzzle of the day, started if need be. Days are UTC's."""
        return Response(snapshot(choosing.open_daily(player=ensure_player(request))))


class NumberedView(_OpeningView):
    @_opens
    def post(self, request: Request, number: int) -> Response:
        """Your attempt at this puzzle, started if need be. There is only ever one."""
        attempt = choosing.open_numbered(player=ensure_player(request), number=number)
        return Response(snapshot(attempt))


class ActionsView(APIView):
    rate_limit = "play"

    @extend_schema(
        request=BatchSerializer,
        responses={
            200: AttemptSerializer,
            409: OpenApiResponse(StaleAttemptSerializer, "`seq` is not the attempt's."),
            422: OpenApiResponse(RefusalSerializer, "An action is refused. Nothing has changed."),
        },
    )
    def post(self, request: Request, pk: UUID) -> Response:
        """Make moves, or resign to see the answer. There is no undo and no deal.

        Actions after the one that ends the puzzle are ignored. A repeat of a batch gets 200.
        """
        asked = BatchSerializer().run_validation(request.data)
        batch = list(map(engine.action_from_json, asked["actions"]))
        player = current_player(request)
        attempt = playing.act(player=player, attempt_id=pk, seq=asked["seq"], batch=batch)
        return Response(snapshot(attempt))


class RetryView(APIView):
    rate_limit = "play"

    @extend_schema(request=LineSerializer, responses={200: AttemptSerializer, **errors(422)})
    def post(self, request: Request, pk: UUID) -> Response:
        """Try a puzzle that is over again, unrated. Nothing is stored, so send the whole line."""
        line = LineSerializer.read(request.data)
        again = playing.retry(player=current_player(request), attempt_id=pk, line=line)
        return Response(snapshot(again))


urlpatterns = [
    path("puzzles/next/", NextView.as_view()),
    path("puzzles/daily/", DailyView.as_view()),
    path("puzzles/<int:number>/attempt/", NumberedView.as_view()),
    path("puzzles/attempts/<uuid:pk>/moves/", ActionsView.as_view()),
    path("puzzles/attempts/<uuid:pk>/retry/", RetryView.as_view()),
]
