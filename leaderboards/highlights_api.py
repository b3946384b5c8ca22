"""What a finished game means to its player."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player
from games.services import access, streaks
from games.services.highlights import CODES

from .services import highlights


class HighlightSerializer(serializers.Serializer[object]):
    code = serializers.CharField(help_text=f"One of {', '.join(CODES)}.")
    text = serializers.CharField()
    url = serializers.CharField(allow_null=True, help_text="The page that says more.")


class HighlightsSerializer(serializers.Serializer[None]):
    highlights = HighlightSerializer(many=True)
    daily_streak = serializers.IntegerField()


class HighlightsView(APIView):
    @extend_schema(responses=HighlightsSerializer)
    def get(self, request: Request, id: UUID) -> Response:
        """Sentences about one of your finished games: a best, a rank, a streak, par, your club."""
        game = access.own_game(player=current_player(request), game_id=id)
        told = HighlightSerializer(highlights.highlights(game), many=True).data
        return Response({"highlights": told, "daily_streak": streaks.streak(game.player)})
