"""The route that takes moves, which is most of what the server does."""

from typing import Any
from uuid import UUID

import orjson
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework.exceptions import Throttled
from rest_framework.views import APIView

from accounts.authentication import check_csrf
from accounts.guests import current_player
from core.api.errors import errors, handle_exception
from core.api.parsing import read_object
from core.api.throttling import seconds_to_wait

from .. import engine
from ..services import play
from ..snapshots import snapshot
from . import replies, requests

# Building a serializer's fields takes longer than playing a move, so this one is built once.
_BATCH = requests.BatchSerializer()


class ActionsView(APIView):
    rate_limit = "play"
    lane = "move"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """Make DRF's checks, but without its wrapping of the request and the reply.

        That takes longer than the engine takes to play the move.
        """
        if request.method != "POST":
            return super().dispatch(request, *args, **kwargs)
        try:
            check_csrf(request)
            self._count(request, 1)
            return self.post(request, **kwargs)
        except Exception as error:
            if refusal := handle_exception(error, {}):
                return refusal
            raise

    def _count(self, request: HttpRequest, actions: int) -> None:
        if actions and (wait := seconds_to_wait(request, self.rate_limit, actions)):
            raise Throttled(wait)

    @extend_schema(
        request=requests.BatchSerializer,
        responses={
            200: replies.SnapshotSerializer,
            409: OpenApiResponse(replies.StaleSerializer, "`seq` is not the game's."),
            422: OpenApiResponse(
                replies.RefusalSerializer,
                "The rules forbid an action, or the game is over. Nothing has changed.",
            ),
            **errors(400, 403, 404, 413),
        },
    )
    def post(self, request: HttpRequest, id: UUID) -> HttpResponse:
        """Apply all of the actions or none. Repeating a batch with the same ids is safe."""
        asked = read_object(request)
        if not requests.is_one_plain_move(asked):
            asked = _BATCH.run_validation(asked)
        batch = [
            play.Submitted(engine.action_from_json(action), action.get("id", ""))
            for action in asked["actions"]
        ]
        player, others = current_player(request), len(batch) - 1
        # The limit is on actions, since each is stored. The first was counted on arrival.
        self._count(request, others)
        try:
            game = play.act(player=player, game_id=id, seq=asked["seq"], batch=batch)
        except Exception:
            # Nothing was stored, and the same actions may well be sent again.
            seconds_to_wait(request, self.rate_limit, -others)
            raise
        return HttpResponse(orjson.dumps(snapshot(game)), "application/json")
