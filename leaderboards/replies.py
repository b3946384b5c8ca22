"""The shapes of the API's replies, for its schema."""

from rest_framework import serializers

from .boards import Period
from .services.ranking import NEIGHBOURS, PAGE_SIZE


class PlaceSerializer(serializers.Serializer[None]):
    """A player's best result on a board."""

    rank = serializers.IntegerField()
    player = serializers.CharField(help_text="Their name.")
    score = serializers.IntegerField()
    seconds = serializers.FloatField()
    moves = serializers.IntegerField()
    undos = serializers.IntegerField()
    hints = serializers.IntegerField()
    coached = serializers.BooleanField(help_text="Whether the coach was asked during the game.")
    won = serializers.BooleanField()
    winnable = serializers.BooleanField(help_text="Whether the deal was proven winnable.")
    finished_at = serializers.DateTimeField()
    has_profile = serializers.BooleanField(help_text="False if the player has hidden it.")
    game = serializers.UUIDField(
        allow_null=True, help_text="Null while the deal is sealed, or if the profile is hidden."
    )
    is_you = serializers.BooleanField()


class LeaderboardSerializer(serializers.Serializer[None]):
    variant = serializers.CharField()
    board = serializers.CharField(help_text="Names this board in a report of one of its rows.")
    period = serializers.ChoiceField(Period.values)
    day = serializers.DateField(allow_null=True, help_text="The period's first UTC day.")
    players = serializers.IntegerField(help_text="On all of its pages.")
    page = serializers.IntegerField()
    pages = serializers.IntegerField()
    results = PlaceSerializer(many=True, help_text=f"Up to {PAGE_SIZE}.")
    you = PlaceSerializer(required=False, help_text="Left out if you are not on this board.")
    around_you = PlaceSerializer(many=True, help_text=f"You, and up to {NEIGHBOURS} on each side.")


class RecordSerializer(serializers.Serializer[None]):
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    win_rate = serializers.FloatField(help_text="As a percentage.")
    streak = serializers.IntegerField()
    best_streak = serializers.IntegerField()
    best_score = serializers.IntegerField(allow_null=True)
    average_score = serializers.FloatField(allow_null=True)
    fastest_win_seconds = serializers.FloatField(allow_null=True)
    fewest_moves = serializers.IntegerField(allow_null=True, help_text="In a win.")


class StatisticsSerializer(serializers.Serializer[None]):
    variant = serializers.CharField()
    overall = RecordSerializer()
    unaided = RecordSerializer(help_text="Of wins without Undo or Hint, among all games played.")


class ProfileSerializer(serializers.Serializer[None]):
    name = serializers.CharField()
    statistics = StatisticsSerializer(many=True)


class FollowingSerializer(serializers.Serializer[None]):
    following = serializers.ListField(child=serializers.CharField())
