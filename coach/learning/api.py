"""The API's routes for the course, and for practising mistakes."""

from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player, ensure_player
from core.api.errors import errors
from games.api.replies import piles_field
from games.api.requests import ActionSerializer
from games.expert import LEVELS, Reason
from puzzles.serializers import LineSerializer

from . import course, exercises, mistakes
from .exercises import Result


class ExerciseOutcomeSerializer(serializers.Serializer[None]):
    result = serializers.ChoiceField([each.value for each in Result])
    start = piles_field("The table before any move.")
    answer = ActionSerializer(many=True, help_text="The expert's line from `start`.")
    reason = serializers.ChoiceField(
        [each.value for each in Reason], required=False, help_text="For a miss, as in an analysis."
    )
    parameters = serializers.DictField(required=False)
    gains = serializers.DictField(child=serializers.IntegerField(), required=False)


class ExerciseSerializer(serializers.Serializer[None]):
    variant = serializers.ChoiceField(LEVELS)
    seq = serializers.IntegerField(help_text="How many of the actions were played.")
    status = serializers.ChoiceField(["playing", "ended"])
    score = serializers.IntegerField(help_text="As in a game. It counts for nothing.")
    moves = serializers.IntegerField()
    runs = serializers.IntegerField()
    deals_left = serializers.IntegerField()
    piles = piles_field("As in a game. A card that has turned up, or been dealt, is `?`.")
    outcome = ExerciseOutcomeSerializer(required=False, help_text="Once the try has ended.")


class WaitingSerializer(serializers.Serializer[None]):
    status = serializers.ChoiceField(["judging"])


_REPLIES = {200: ExerciseSerializer, **errors(422)}


class CourseView(APIView):
    rate_limit = "play"

    @extend_schema(request=LineSerializer, responses=_REPLIES)
    def post(self, request: Request, lesson: str, number: int) -> Response:
        """Try a line on a position of a lesson, numbered from 1. With no actions it is shown.

        A try ends when it does what the expert's line does, or shows a new card. Resign to see it.
        """
        exercise = course.exercise(lesson, number)
        tried = exercises.play(exercise, LineSerializer.read(request.data), exercise.is_matched_by)
        if tried.result is Result.SOLVED:
            course.note_solved(player=ensure_player(request), slug=lesson, number=number)
        return Response(exercises.snapshot(tried))


class MistakeView(APIView):
    rate_limit = "play"

    @extend_schema(request=LineSerializer, responses={**_REPLIES, 202: WaitingSerializer})
    def post(self, request: Request, id: UUID, seq: int) -> Response:
        """Try another line in place of a mistake that your analysis of this game lists.

        202 means that the expert is judging it: send it again. Refused while the cards are in play.
        """
        actions = LineSerializer.read(request.data)
        player = current_player(request)
        if tried := mistakes.attempt(player=player, game_id=id, seq=seq, actions=actions):
            return Response(exercises.snapshot(tried))
        return Response({"status": "judging"}, status=202)


urlpatterns = [
    path("course/<slug:lesson>/<int:number>/", CourseView.as_view()),
    path("games/<uuid:id>/mistakes/<int:seq>/", MistakeView.as_view()),
]
