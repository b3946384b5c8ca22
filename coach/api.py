"""The API's routes for asking the coach."""

from typing import Any
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player
from core.api.errors import errors
from games.api.requests import ActionSerializer

from . import questions
from .models import Question


class AnswerSerializer(serializers.Serializer[None]):
    """Position `n` is the one after `n` of the plays that stand. Undone plays are left out."""

    verdict = serializers.ChoiceField(
        ["winnable", "unwinnable", "unknown"], help_text="On the last position."
    )
    steps = serializers.ListField(
        child=serializers.IntegerField(), help_text="The `seq` of each play that stands."
    )
    winnable_until = serializers.IntegerField(
        allow_null=True, help_text="The last position from which a win was found."
    )
    lost_from = serializers.IntegerField(
        allow_null=True, help_text="The first position that is proven to have no win."
    )
    line = ActionSerializer(many=True, help_text="The plays that win from `winnable_until`.")


class QuestionSerializer(serializers.Serializer[None]):
    id = serializers.UUIDField()
    game = serializers.UUIDField()
    seq = serializers.IntegerField(help_text="The game's `seq` when it was asked.")
    state = serializers.ChoiceField(Question.State.values)
    ahead = serializers.IntegerField(help_text="How many questions are before it in the queue.")
    progress = serializers.FloatField(help_text="From 0 to 1.")
    answer = AnswerSerializer(
        required=False, help_text="What is known so far. It is final once `state` is `answered`."
    )


def _as_json(question: Question) -> dict[str, Any]:
    return {
        "id": str(question.id),
        "game": str(question.game_id),
        "seq": question.seq,
        "state": question.state,
        "ahead": questions.ahead_of(question),
        "progress": round(question.progress, 2),
    } | ({"answer": question.answer} if question.answer else {})


class CoachView(APIView):
    rate_limit = "coach"

    @extend_schema(request=None, responses={202: QuestionSerializer, **errors(403, 404, 422)})
    def post(self, request: Request, id: UUID) -> Response:
        """Ask whether this game can still be won. It becomes practice.

        A ranked game in which a card has moved is first recorded as a loss, under an id of its own.
        Refused in a duel, and on cards that are still in play as a daily deal or a duel.
        It takes the place of any question of yours that is unanswered.
        """
        question = questions.ask_if_winnable(player=current_player(request), game_id=id)
        return Response(_as_json(question), status=202)


class ReviewView(APIView):
    rate_limit = "coach"

    @extend_schema(request=None, responses={202: QuestionSerializer, **errors(403, 404, 422)})
    def post(self, request: Request, id: UUID) -> Response:
        """Ask where a game of yours was lost, with the same refusals and limits as the coach."""
        question = questions.ask_for_review(player=current_player(request), game_id=id)
        return Response(_as_json(question), status=202)


class QuestionView(APIView):
    rate_limit = "play"

    @extend_schema(responses={200: QuestionSerializer, **errors(404)})
    def get(self, request: Request, id: UUID) -> Response:
        """How far the solver has got with a question of yours."""
        question = questions.own_question(player=current_player(request), question_id=id)
        return Response(_as_json(question))

    @extend_schema(responses={200: QuestionSerializer, **errors(403, 404)})
    def delete(self, request: Request, id: UUID) -> Response:
        """Cancel a question, unless it is answered. The game stays practice."""
        return Response(_as_json(questions.cancel(player=current_player(request), question_id=id)))


urlpatterns = [
    path("games/<uuid:id>/coach/", CoachView.as_view()),
    path("games/<uuid:id>/review/", ReviewView.as_view()),
    path("questions/<uuid:id>/", QuestionView.as_view()),
]
