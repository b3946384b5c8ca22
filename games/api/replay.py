from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player
from config.api.errors import errors

from .. import replays
from ..services import access
from .replies import piles_field
from .requests import ActionSerializer


class FrameSerializer(serializers.Serializer[None]):
    action = ActionSerializer(required=False, help_text="What led here, unless it is the opening.")
    seconds = serializers.FloatField()
    score = serializers.IntegerField()
    runs = serializers.IntegerField()
    turnovers = serializers.IntegerField()
    piles = piles_field("The piles that differ from the frame before.")


class ReplaySerializer(serializers.Serializer[None]):
    frames = FrameSerializer(many=True)
    deck_hash = serializers.CharField()
    deck = serializers.ListField(
        child=serializers.CharField(),
        allow_null=True,
        help_text="Null until the game is over, and while others are still playing its deal.",
    )
    salt = serializers.CharField(allow_null=True)


class ReplayView(APIView):
    read_rate_limit = "costly"

    @extend_schema(responses={200: ReplaySerializer, **errors(404)})
    def get(self, request: Request, id: UUID) -> Response:
        """Each position so far as its player saw it, with the deck once that can be shown."""
        game = access.visible_game(viewer=current_player(request), game_id=id)
        return Response(replays.replay(game))
