"""Ways into a game other than a new deal: the saved one, and the guided one."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player, ensure_player

from .. import engine
from ..services import access, lesson
from ..snapshots import snapshot
from .replies import SnapshotSerializer


class SavedGameSerializer(serializers.Serializer[None]):
    game = serializers.UUIDField(allow_null=True)


class SavedGameView(APIView):
    @extend_schema(responses=SavedGameSerializer)
    def get(self, request: Request, variant: engine.Variant) -> Response:
        """The id of the game that this variant's table would resume, unless it is a blank deal."""
        game = access.game_to_resume(player=current_player(request), variants=[variant.slug])
        is_chosen = game and (game.is_played or not game.terms.ranks)
        return Response({"game": game.id if game and is_chosen else None})


class LessonView(APIView):
    rate_limit = "new-game"

    @extend_schema(request=None, responses={201: SnapshotSerializer})
    def post(self, request: Request) -> Response:
        """Start the guided game afresh. It counts for nothing, and ends no other game."""
        return Response(snapshot(lesson.start(player=ensure_player(request))), status=201)
