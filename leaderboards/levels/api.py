"""A player's own level and achievements, which a guest has too."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player

from . import showing


class LevelSerializer(serializers.Serializer[None]):
    number = serializers.IntegerField()
    title = serializers.CharField()
    experience = serializers.IntegerField(help_text="In all.")
    to_next = serializers.IntegerField(help_text="How much more the next level takes.")


class AchievementSerializer(serializers.Serializer[None]):
    code = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    grade = serializers.CharField(help_text="One of bronze, silver, gold.")
    progress = serializers.IntegerField(help_text="Up to `target`.")
    target = serializers.IntegerField()
    earned_at = serializers.DateTimeField(allow_null=True)


class LatestSerializer(serializers.Serializer[None]):
    id = serializers.UUIDField(help_text="Of the game, or of the attempt at a puzzle.")
    text = serializers.CharField(help_text="What it earned, in one line.")


class CareerSerializer(serializers.Serializer[None]):
    level = LevelSerializer()
    achievements = AchievementSerializer(many=True)
    latest = LatestSerializer(
        required=False, help_text="Left out if it earned nothing, or with `collect` off."
    )


class AchievementsView(APIView):
    @extend_schema(responses=CareerSerializer)
    def get(self, request: Request) -> Response:
        """Your level, every achievement with your progress, and what you last earned."""
        player = current_player(request)
        career = showing.career_of(player)
        text = showing.is_shown(player) and " ".join(showing.earned_by_latest(career))
        latest = {"latest": {"id": career.latest_id, "text": text}} if text else {}
        return Response(showing.as_json(career) | latest)
