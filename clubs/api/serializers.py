"""What the API accepts and says of clubs and leagues."""

from rest_framework import serializers

from games.api.requests import VariantField, WholeNumber

from .. import text, zones
from ..models import Role
from ..services import leagues


class NewClubSerializer(serializers.Serializer[None]):
    name = serializers.CharField(help_text=f"Up to {text.LONGEST_NAME} characters.")
    description = serializers.CharField(
        default="", allow_blank=True, help_text=f"Up to {text.LONGEST_DESCRIPTION} characters."
    )
    time_zone = serializers.CharField(
        default="UTC", help_text="Such as `Europe/London`. Weeks close at midnight there."
    )

    validate_name = staticmethod(text.clean_name)
    validate_description = staticmethod(text.clean_description)
    validate_time_zone = staticmethod(zones.clean_time_zone)


class JoinClubSerializer(serializers.Serializer[None]):
    invitation = serializers.CharField(
        max_length=text.LONGEST_PASTE, help_text="A club’s `invitation`, or its link."
    )


class NewLeagueSerializer(serializers.Serializer[None]):
    variant = VariantField()
    deals = WholeNumber(
        min_value=1, max_value=leagues.MOST_DEALS, default=leagues.USUAL_DEALS, help_text="A week."
    )
    weeks = WholeNumber(min_value=1, max_value=leagues.MOST_WEEKS, default=leagues.USUAL_WEEKS)
    aids = serializers.BooleanField(default=True, help_text="Whether Undo and Hint are on.")
    repeats = serializers.BooleanField(
        default=False, help_text="Whether a new league on the same terms follows it."
    )
    starts_on = serializers.DateField(
        required=False, help_text="In the club’s zone: today, if left out, or up to a year ahead."
    )


class ClubMemberSerializer(serializers.Serializer[None]):
    name = serializers.CharField()
    role = serializers.ChoiceField(Role.values)


class ClubNameSerializer(serializers.Serializer[None]):
    id = serializers.UUIDField()
    name = serializers.CharField()


class OwnClubsSerializer(serializers.Serializer[None]):
    results = ClubNameSerializer(many=True)


class ClubSerializer(ClubNameSerializer):
    description = serializers.CharField()
    time_zone = serializers.CharField()
    invitation = serializers.CharField(
        allow_null=True, help_text="What `clubs/join/` takes. Null unless you are an organiser."
    )
    link = serializers.CharField(allow_null=True, help_text="The invitation’s page, likewise.")
    members = ClubMemberSerializer(many=True)
    leagues = serializers.ListField(child=serializers.UUIDField(), help_text="Those not over.")


class LeagueStandingSerializer(serializers.Serializer[None]):
    rank = serializers.IntegerField(help_text="Equal totals share a rank.")
    player = serializers.CharField()
    points = serializers.IntegerField()
    played = serializers.IntegerField()
    won = serializers.IntegerField()
    bot = serializers.BooleanField(
        help_text="Bots come after the people, and score only against other bots."
    )


class LeagueSerializer(serializers.Serializer[None]):
    id = serializers.UUIDField()
    club = serializers.UUIDField()
    variant = serializers.CharField()
    deals = serializers.IntegerField()
    weeks = serializers.IntegerField()
    aids = serializers.BooleanField()
    repeats = serializers.BooleanField()
    starts_on = serializers.DateField()
    week = serializers.IntegerField(
        help_text="The open week, from 1, or else the last. It is 0 before `starts_on`."
    )
    closes_at = serializers.DateTimeField(help_text="When that week closes, or the first will.")
    finished = serializers.BooleanField()
    standings = LeagueStandingSerializer(many=True, help_text="Everybody who has finished a game.")
