"""A game's past: its log, or every position."""

import json
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player

from .. import replays
from ..services import access
from .replies import piles_field
from .requests import ActionSerializer

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class FrameSerializer(serializers.Serializer[None]):
    action = ActionSerializer(required=False, help_text="What led here, unless it is the opening.")
    seconds = serializers.FloatField()
    score = serializers.IntegerField()
    runs = serializers.IntegerField()
    turnovers = serializers.IntegerField()
    piles = piles_field("The piles that differ from the frame before.")


class ProofSerializer(serializers.Serializer[None]):
    deck_hash = serializers.CharField()
    deck = serializers.ListField(
        child=serializers.CharField(),
        allow_null=True,
        help_text="Null until the game is over, and while others are still playing its deal.",
    )
    salt = serializers.CharField(allow_null=True)


class ReplaySerializer(ProofSerializer):
    frames = FrameSerializer(many=True)


class OpeningSerializer(serializers.Serializer[None]):
    score = serializers.IntegerField()
    piles = piles_field("Every pile, as the player first saw it.")


class LoggedActionSerializer(ActionSerializer):
    def get_fields(self) -> dict[str, Any]:
        return super().get_fields() | {
            "seconds": serializers.FloatField(help_text="The game's clock when it arrived."),
            "faces": serializers.ListField(
                child=serializers.CharField(),
                required=False,
                help_text="While `deck` is null: the cards that it turned up, in order, if any.",
            ),
        }


class LogSerializer(ProofSerializer):
    opening = OpeningSerializer()
    actions = LoggedActionSerializer(many=True)


class LogView(APIView):
    read_rate_limit = "costly"

    @extend_schema(responses=LogSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """The opening and every action, with the deck once that can be shown.

        Every position follows from these by the rules.
        """
        game = access.visible_game(viewer=current_player(request), game_id=id)
        return Response(replays.log(game))


class ReplayView(APIView):
    read_rate_limit = "costly"

    @extend_schema(responses=ReplaySerializer)
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Each position so far as its player saw it, with the deck once that can be shown.

        This runs to megabytes for a long game. `games/{id}/log/` says the same in far less.
        """
        game = access.visible_game(viewer=current_player(request), game_id=id)
        # A frame at a time: one call for them all would hold the GIL, and so every other request.
        frames = ",".join(map(_encode, replays.frames(game)))
        proof = _encode(replays.proof(game)).removeprefix("{")
        return HttpResponse(f'{{"frames":[{frames}],{proof}', content_type="application/json")
