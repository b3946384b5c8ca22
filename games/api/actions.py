"""The route that takes moves, which is most of what the server does."""

from functools import cache
from typing import Any
from uuid import UUID

from django.utils.translation import get_language
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player
from accounts.models import User
from core import move_lane
from core.api.throttling import seconds_to_wait

from .. import engine
from ..services import play
from ..snapshots import snapshot
from . import replies, requests


@cache
def _serializer(language: str) -> requests.BatchSerializer:
    """Building its fields takes longer than playing a move, so it is reused.

    Each language has its own, because DRF's validators keep the first translation of a message.
    """
    return requests.BatchSerializer()


class ActionsView(APIView):
    rate_limit = "play"
    lane = move_lane.NAME

    @extend_schema(
        request=requests.BatchSerializer,
        responses={
            200: replies.SnapshotSerializer,
            409: OpenApiResponse(replies.StaleSerializer, "`seq` is not the game's."),
            422: OpenApiResponse(
                replies.RefusalSerializer,
                "The rules forbid an action, or the game is over. Nothing has changed.",
            ),
        },
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Apply all of the actions or none. Repeating a batch with the same ids is safe.

        The WebSocket `/ws/games/{id}/` takes the same body, and answers `{"status", "body"}`.
        """
        return Response(play_batch(request, current_player(request), id, request.data))


def play_batch(request: Request, player: User | None, game_id: UUID, body: Any) -> dict[str, Any]:
    """For the route and the socket, each of which has counted one action against the limit."""
    asked = _serializer(get_language()).run_validation(body)
    batch = [
        play.Submitted(engine.action_from_json(action), action.get("id", ""))
        for action in asked["actions"]
    ]
    # The limit is on actions, since each is stored.
    others = len(batch) - 1
    if others and (wait := seconds_to_wait(request, "play", others)):
        raise Throttled(wait)
    try:
        game = play.act(player=player, game_id=game_id, seq=asked["seq"], batch=batch)
    except Exception:
        # Refund them: nothing was stored, and the same actions may well be sent again.
        seconds_to_wait(request, "play", -others)
        raise
    return snapshot(game)
