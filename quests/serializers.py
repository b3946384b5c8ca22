"""The shapes of the quests' requests and replies."""

from django.utils.translation import gettext as _
from rest_framework import serializers

from core.zones import known_zones
from games.api.replies import GoalSerializer, piles_field
from games.api.requests import ActionSerializer

from .badges import Grade


class QuestTrySerializer(serializers.Serializer[None]):
    zone = serializers.CharField(
        required=False,
        max_length=64,
        help_text="Your time zone, such as `Pacific/Auckland`, by which a quest is done on its own "
        "day or not. It is remembered, and is UTC until you give one.",
    )

    def validate_zone(self, zone: str) -> str:
        if zone not in known_zones():
            detail = _("There is no such time zone. Name one such as Europe/London.")
            raise serializers.ValidationError(detail)
        return zone


class QuestSerializer(serializers.Serializer[None]):
    number = serializers.IntegerField()
    variant = serializers.CharField()
    name = serializers.CharField(help_text="The game's name.")
    difficulty = serializers.CharField(help_text="`easy`, `medium` or `hard`.")
    goal = GoalSerializer()
    text = serializers.CharField(help_text="The goal and its limit, in a sentence.")
    done = serializers.BooleanField()
    helped = serializers.BooleanField(help_text="Whether it was done only after you saw its line.")
    tries = serializers.IntegerField(help_text="Your tries in which a card was moved.")


class QuestMonthSerializer(serializers.Serializer[None]):
    done = serializers.IntegerField()
    of = serializers.IntegerField(help_text="Five for each day of the whole month.")
    badge = serializers.CharField(allow_null=True, help_text=f"{', '.join(Grade.values)}, or null.")


class QuestDaySerializer(serializers.Serializer[None]):
    quests = QuestSerializer(many=True)
    month = QuestMonthSerializer()


class QuestFrameSerializer(serializers.Serializer[None]):
    action = ActionSerializer(required=False, help_text="What led here, unless it is the opening.")
    progress = serializers.IntegerField(help_text="Towards the goal's target.")
    score = serializers.IntegerField()
    runs = serializers.IntegerField()
    turnovers = serializers.IntegerField()
    piles = piles_field("Every pile, as the house saw it.")


class QuestLineSerializer(serializers.Serializer[None]):
    frames = QuestFrameSerializer(many=True)
