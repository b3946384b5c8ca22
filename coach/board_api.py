"""The API's routes for the analysis board."""

from typing import Any
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player, ensure_player
from core.api.errors import errors
from games import engine, expert
from games.api.replies import piles_field
from games.api.requests import LARGEST_SEQ, ActionSerializer, WholeNumber

from . import exploring, positions
from .models import BoardQuestion
from .serializers import AdviceSerializer


class PlaySerializer(ActionSerializer):
    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        kept = {name: fields[name] for name in ("from", "to", "count")}
        return {"type": serializers.ChoiceField(["move", "deal"]), **kept}


class VariationSerializer(serializers.Serializer[None]):
    seq = WholeNumber(min_value=0, max_value=LARGEST_SEQ, help_text="After this many actions.")
    actions = serializers.ListField(
        child=PlaySerializer(),
        default=list,
        max_length=exploring.MOST_PLAYS,
        help_text="Your own plays from there.",
    )


class TableSerializer(serializers.Serializer[None]):
    variant = serializers.ChoiceField(expert.LEVELS)
    piles = piles_field("As in a snapshot.")


class CandidatesSerializer(AdviceSerializer):
    candidates = AdviceSerializer(many=True, help_text="Up to three different lines, best first.")


class BoardQuestionSerializer(serializers.Serializer[None]):
    id = serializers.UUIDField()
    answer = CandidatesSerializer(required=False, help_text="Once the expert has answered.")


def _reply(question: BoardQuestion, status: int) -> Response:
    answer = {"answer": question.answer} if question.answer else {}
    return Response({"id": str(question.id), **answer}, status=status)


class GameLinesView(APIView):
    rate_limit = "hint"

    @extend_schema(
        request=VariationSerializer, responses={202: BoardQuestionSerializer, **errors(422)}
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Ask for the expert's best lines in any finished game of Spider that you may see.

        Refused while its cards are in play, or you have a game that counts on them.
        """
        asked = VariationSerializer().run_validation(request.data)
        plays: list[Any] = [engine.action_from_json(play) for play in asked["actions"]]
        question = exploring.ask_about_game(
            player=ensure_player(request), game_id=id, seq=asked["seq"], plays=plays
        )
        return _reply(question, 202)


class TableLinesView(APIView):
    rate_limit = "hint"

    @extend_schema(request=TableSerializer, responses={202: BoardQuestionSerializer, **errors(422)})
    def post(self, request: Request) -> Response:
        """Ask for the expert's best lines on any table of Spider.

        Refused if it is like that of a game of yours that counts, or opens a deal that is in play.
        """
        asked = TableSerializer().run_validation(request.data)
        table = positions.read_table(engine.VARIANTS[asked["variant"]], asked["piles"])
        return _reply(exploring.ask_about_table(player=ensure_player(request), table=table), 202)


class LinesView(APIView):
    @extend_schema(responses=BoardQuestionSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Your latest question about lines. It is kept for five minutes, or until your next."""
        return _reply(exploring.own_question(player=current_player(request), question_id=id), 200)


urlpatterns = [
    path("games/<uuid:id>/lines/", GameLinesView.as_view()),
    path("lines/", TableLinesView.as_view()),
    path("lines/<uuid:id>/", LinesView.as_view()),
]
