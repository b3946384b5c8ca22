"""The API's routes for asking the coach."""

from typing import Any
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player
from core.api.errors import errors
from core.api.throttling import seconds_to_wait
from games.api.replies import SnapshotSerializer
from games.snapshots import snapshot

from . import analyses, questions, retrying
from .models import Question
from .serializers import QuestionSerializer, StepToPractiseSerializer


def _as_json(question: Question) -> dict[str, Any]:
    answer = analyses.answer_to(question) or question.answer
    return {
        "id": str(question.id),
        "game": str(question.game_id),
        "kind": question.kind,
        "seq": question.seq,
        "state": question.state,
        "ahead": questions.ahead_of(question),
        "progress": round(question.progress, 2),
    } | ({"answer": answer} if answer else {})


def _reply_about(request: Request, question: Question) -> Response:
    """Polling is cheap, but a long game's analysis runs to a megabyte."""
    if question.has_analysis and (wait := seconds_to_wait(request, "costly")):
        raise Throttled(wait)
    return Response(_as_json(question))


class CoachView(APIView):
    rate_limit = "coach"

    @extend_schema(request=None, responses={202: QuestionSerializer, **errors(422)})
    def post(self, request: Request, id: UUID) -> Response:
        """Ask whether this game can still be won. It becomes practice.

        A ranked game in which a card has moved is first recorded as a loss, under an id of its own.
        Refused in a duel, and on cards that are still in play as a daily deal or a duel.
        It takes the place of any question of yours that is unanswered, other than an analysis.
        """
        question = questions.ask_if_winnable(player=current_player(request), game_id=id)
        return Response(_as_json(question), status=202)


class ReviewView(APIView):
    rate_limit = "coach"

    @extend_schema(request=None, responses={202: QuestionSerializer, **errors(422)})
    def post(self, request: Request, id: UUID) -> Response:
        """Ask where a game of yours was lost, with the same refusals and limits as the coach."""
        question = questions.ask_for_review(player=current_player(request), game_id=id)
        return Response(_as_json(question), status=202)


class AdviceView(APIView):
    rate_limit = "costly"
    #: Asking is quick, and should not wait behind replays or for their process to start.
    lane = "hint"

    @extend_schema(request=None, responses={202: QuestionSerializer, **errors(422)})
    def post(self, request: Request, id: UUID) -> Response:
        """Ask what the expert, which sees no hidden card, would do in a practice game of Spider.

        Refused in a game that counts, on a copy of one, and on cards that others are playing.
        """
        question = questions.ask_for_advice(player=current_player(request), game_id=id)
        return Response(_as_json(question), status=202)


class AnalysisView(APIView):
    rate_limit = "costly"
    lane = AdviceView.lane

    @extend_schema(request=None, responses={202: QuestionSerializer, **errors(422)})
    def post(self, request: Request, id: UUID) -> Response:
        """Ask for the expert's analysis of a finished game of Spider of yours, won or lost.

        While its cards are in play the question is `held`. It is answered afterwards, with a
        notice in your inbox. An analysis is kept, so asking again gives it at once.
        """
        question = analyses.ask(player=current_player(request), game_id=id)
        return Response(_as_json(question), status=202)


class PracticeView(APIView):
    rate_limit = "costly"

    @extend_schema(
        request=StepToPractiseSerializer, responses={201: SnapshotSerializer, **errors(422)}
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Start a practice game at a step of a finished game of yours. No other game is ended.

        The plays up to that step, at most 2,000, count against the rate limit on actions.
        """
        asked = StepToPractiseSerializer().run_validation(request.data)
        game, plays = retrying.plays_to_repeat(player=current_player(request), game_id=id, **asked)
        if wait := seconds_to_wait(request, "play", len(plays)):
            raise Throttled(wait)
        return Response(snapshot(retrying.practise(game, plays)), status=201)


class QuestionView(APIView):
    rate_limit = "play"

    @extend_schema(responses=QuestionSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """How far a question of yours has got."""
        question = questions.own_question(player=current_player(request), question_id=id)
        return _reply_about(request, question)

    @extend_schema(responses={200: QuestionSerializer})
    def delete(self, request: Request, id: UUID) -> Response:
        """Cancel a question, unless it is answered. The game stays practice."""
        question = questions.cancel(player=current_player(request), question_id=id)
        return _reply_about(request, question)


urlpatterns = [
    path("games/<uuid:id>/coach/", CoachView.as_view()),
    path("games/<uuid:id>/review/", ReviewView.as_view()),
    path("games/<uuid:id>/advice/", AdviceView.as_view()),
    path("games/<uuid:id>/analysis/", AnalysisView.as_view()),
    path("games/<uuid:id>/practice/", PracticeView.as_view()),
    path("questions/<uuid:id>/", QuestionView.as_view()),
]
