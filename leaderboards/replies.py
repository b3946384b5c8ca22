"""The shapes of the API's replies, for its schema."""

from rest_framework import serializers

from .boards import Period
from .form import FEWEST_GAMES, MOST_GAMES
from .levels.api import AchievementSerializer, LevelSerializer
from .rated.api import HousePlayerSerializer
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


class FormSerializer(serializers.Serializer[None]):
    """A player's latest strict games in one variant."""

    rank = serializers.IntegerField(
        allow_null=True,
        help_text=f"Null for a guest, and with under {FEWEST_GAMES} games. Equals share a rank.",
    )
    rating = serializers.IntegerField(help_text="Against the house. It starts at 1500.")
    played = serializers.IntegerField(help_text=f"Finished games, up to {MOST_GAMES}.")
    won = serializers.IntegerField()
    win_rate = serializers.FloatField(allow_null=True, help_text="As a percentage.")
    lower_bound = serializers.FloatField(
        help_text="The lower end of the win rate's 95% Wilson interval. Form goes by this."
    )


class FormPlaceSerializer(FormSerializer):
    player = serializers.CharField(help_text="Their name.")
    has_profile = serializers.BooleanField()
    is_you = serializers.BooleanField()


class VariantFormSerializer(FormSerializer):
    variant = serializers.CharField()


class ExpertLineSerializer(serializers.Serializer[None]):
    win_rate = serializers.FloatField(help_text="As a percentage.")
    lower_bound = serializers.FloatField(help_text=f"Of that rate over {MOST_GAMES} games.")
    beaten_by = serializers.IntegerField(help_text="How many players are above it.")


class MarkSerializer(HousePlayerSerializer):
    beaten_by = serializers.IntegerField(help_text="How many players are rated higher.")


class FormBoardSerializer(serializers.Serializer[None]):
    variant = serializers.CharField()
    board = serializers.CharField(help_text="Names this board in a report of a row's latest win.")
    players = serializers.IntegerField(help_text="On all of its pages.")
    page = serializers.IntegerField()
    pages = serializers.IntegerField()
    results = FormPlaceSerializer(many=True, help_text=f"Up to {PAGE_SIZE}.")
    you = FormPlaceSerializer(required=False, help_text="Left out until your first strict game.")
    expert = ExpertLineSerializer(required=False, help_text="The form to beat, in Spider.")
    house = MarkSerializer(many=True, help_text="The ratings to pass, from the highest.")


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
    bot = serializers.BooleanField(help_text="Whether they are ranked among bots.")
    statistics = StatisticsSerializer(many=True)
    form = VariantFormSerializer(many=True)
    level = LevelSerializer(required=False, help_text="Left out if the player has hidden it.")
    achievements = AchievementSerializer(many=True, required=False, help_text="As `level`.")


class FollowingSerializer(serializers.Serializer[None]):
    following = serializers.ListField(child=serializers.CharField())
