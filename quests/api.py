"""The routes under `/api/v1/quests/`."""

from datetime import date

from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player, ensure_player
from core.api.errors import errors
from games.api.replies import SnapshotSerializer
from games.snapshots import snapshot
from games.translating import variant_name

from . import badges, making, tries, words
from .serializers import QuestDaySerializer, QuestLineSerializer, QuestTrySerializer

_DAY = [OpenApiParameter("day", OpenApiTypes.DATE, OpenApiParameter.PATH)]


class DayView(APIView):
    @extend_schema(parameters=_DAY, responses=QuestDaySerializer)
    def get(self, request: Request, day: date) -> Response:
        """A day's five quests, and your badge for its month.

        It is 404 until the day has begun somewhere, and again once the month after its own has
        ended. The first request for a day may take a few seconds, while its quests are made, and
        others meanwhile may get 503 and `being_made`.
        """
        player = current_player(request)
        standings = tries.standings(player, making.quests_of(day))
        badge = badges.badge_of(player, day)
        quests = [
            {
                "number": quest.number,
                "variant": quest.deal.variant,
                "name": variant_name(quest.rules),
                "difficulty": quest.difficulty,
                "goal": quest.goal.as_json(),
                "text": words.goal_text(quest.rules, quest.goal),
                "done": done,
                "helped": helped,
                "tries": count,
            }
            for quest, done, helped, count, _ in standings
        ]
        return Response({"quests": quests, "month": badge.as_json()})


class TryView(APIView):
    rate_limit = "new-game"

    @extend_schema(parameters=_DAY, request=QuestTrySerializer, responses=SnapshotSerializer)
    def post(self, request: Request, day: date, number: int) -> Response:
        """Your try under way, started if need be. One that has no moves left gives way to another.

        Reaching the goal wins the game. A play beyond the limit gets 422 and `out_of_moves` or
        `out_of_deals`, and Undo gives one back. `games/{id}/restart/` starts another try.
        """
        asked = QuestTrySerializer().run_validation(request.data)
        quest = making.quest_of(day, number)
        return Response(snapshot(tries.start(player=ensure_player(request), quest=quest, **asked)))


class LineView(APIView):
    rate_limit = "new-game"

    @extend_schema(
        parameters=_DAY, request=None, responses={200: QuestLineSerializer, **errors(422)}
    )
    def post(self, request: Request, day: date, number: int) -> Response:
        """How the house did it, after three tries. From then on your tries at it are `coached`."""
        quest = making.quest_of(day, number)
        return Response({"frames": tries.show_line(player=current_player(request), quest=quest)})


urlpatterns = [
    path("quests/<day:day>/", DayView.as_view()),
    path("quests/<day:day>/<int:number>/", TryView.as_view()),
    path("quests/<day:day>/<int:number>/line/", LineView.as_view()),
]
