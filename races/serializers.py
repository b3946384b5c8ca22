"""What the race routes accept, and the shape of what they answer."""

from typing import Any

from rest_framework import serializers

from games.api.requests import VariantField

from .models import (
    LONGEST_NICKNAME,
    LONGEST_ROUND,
    LONGEST_TITLE,
    MOST_ROUNDS,
    SHORTEST_ROUND,
    Racer,
)
from .room import MOST_PREVIOUS

_BOT = "Bots come after the people, and score only against other bots. Left out unless true."


class JoinRaceSerializer(serializers.Serializer[None]):
    name = serializers.CharField(
        default="",
        allow_blank=True,
        # A nickname is measured once it has been tidied. This only bounds that work.
        max_length=10 * LONGEST_NICKNAME,
        help_text=f"A guest's nickname, of up to {LONGEST_NICKNAME} characters. "
        "A member goes by their account's name.",
    )


class RaceTermsSerializer(serializers.Serializer[None]):
    variant = VariantField()
    seconds = serializers.IntegerField(
        min_value=SHORTEST_ROUND, max_value=LONGEST_ROUND, help_text="The length of a round."
    )
    rounds = serializers.IntegerField(min_value=1, max_value=MOST_ROUNDS)
    aids = serializers.BooleanField(required=False, help_text="Whether Undo and Hint are on.")
    easy = serializers.BooleanField(
        required=False, help_text="Whether each round has an easy winnable deal, if one is ready."
    )


class NewRaceSerializer(RaceTermsSerializer, JoinRaceSerializer):
    title = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_TITLE)


class ChangeRaceSerializer(RaceTermsSerializer):
    """What is left out stays as it is."""

    hold = serializers.BooleanField(
        help_text="True stops a race that is `set_for` a time from starting by itself."
    )

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for field in fields.values():
            field.required = False
        return fields


class WatchSerializer(serializers.Serializer[None]):
    watching = serializers.BooleanField()


class LockSerializer(serializers.Serializer[None]):
    locked = serializers.BooleanField()


class NamedRacerSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(help_text="The seat's number in this room.")
    name = serializers.CharField()


class RaceStandingSerializer(NamedRacerSerializer):
    rank = serializers.IntegerField(
        help_text="During a round, the place in that round. Otherwise, by `points`."
    )
    state = serializers.ChoiceField(
        ["waiting", "watching", "playing", "won", "stopped", "left"],
        help_text="In the latest round. One who is `waiting` has not been dealt into it.",
    )
    progress = serializers.IntegerField(help_text="Cards home in the latest round.")
    turned_up = serializers.IntegerField(help_text="Cards dealt face down that are now face up.")
    points = serializers.IntegerField(help_text="From all the rounds that have ended.")
    seconds = serializers.FloatField(required=False, help_text="How long a win took.")
    too_fast = serializers.BooleanField(
        required=False, help_text="For a win faster than a person can play, which is placed last."
    )
    place = serializers.IntegerField(required=False, help_text="In the round that has just ended.")
    earned = serializers.IntegerField(required=False, help_text="The points for that place.")
    guest = serializers.BooleanField(required=False, help_text="Left out unless true.")
    bot = serializers.BooleanField(required=False, help_text=_BOT)
    away = serializers.BooleanField(
        required=False, help_text="Not heard from for a minute. Left out unless true."
    )


class FinalPlaceSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    points = serializers.IntegerField()
    bot = serializers.BooleanField(required=False, help_text=_BOT)


class OwnSeatSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(allow_null=True, help_text="Null for an onlooker.")
    state = serializers.ChoiceField(["onlooker", *Racer.State.values])
    host = serializers.BooleanField()
    watching = serializers.BooleanField()
    sitting_out = serializers.ChoiceField(
        ["late", "watching", "busy"],
        allow_null=True,
        help_text="Why you have no game in the round under way. `busy` means in another contest.",
    )
    removed = NamedRacerSerializer(many=True, help_text="For the host: who has been removed.")


class RaceSerializer(serializers.Serializer[Any]):
    """A race. The socket `/ws/races/{code}/` sends the same, at most twice a second."""

    code = serializers.CharField()
    title = serializers.CharField(allow_blank=True)
    variant = VariantField()
    seconds = serializers.IntegerField()
    rounds = serializers.IntegerField()
    aids = serializers.BooleanField(help_text="Whether Undo and Hint are on.")
    easy = serializers.BooleanField(help_text="Whether it asks for easy deals.")
    set_for = serializers.DateTimeField(
        allow_null=True, help_text="When its first round will start by itself, if two are there."
    )
    status = serializers.ChoiceField(["waiting", "countdown", "playing", "between", "finished"])
    series = serializers.IntegerField(help_text="From 1. It rises with each “Race again”.")
    round = serializers.IntegerField(help_text="The latest round's number, or 0 before the first.")
    starts_at = serializers.DateTimeField(allow_null=True)
    ends_at = serializers.DateTimeField(allow_null=True)
    progress_to_win = serializers.IntegerField(help_text="What `progress` is in a won game.")
    face_down = serializers.IntegerField(help_text="The most that `turned_up` can be.")
    locked = serializers.BooleanField(help_text="Whether the room is closed to newcomers.")
    host = serializers.IntegerField(allow_null=True, help_text="The `id` of the host's seat.")
    version = serializers.IntegerField(help_text="Rises when the room changes, but not with moves.")
    cut_short = serializers.BooleanField(
        help_text="Whether an outage spoiled the round last dealt, so that it is next again."
    )
    standings = RaceStandingSerializer(many=True, help_text="Best first.")
    previous = FinalPlaceSerializer(
        many=True, help_text=f"After “Race again”, the first {MOST_PREVIOUS} of the race before."
    )
    game = serializers.UUIDField(allow_null=True, help_text="Your own game in the latest round.")
    you = OwnSeatSerializer()
    as_of = serializers.DateTimeField(help_text="When the standings were read.")
    now = serializers.DateTimeField(help_text="The server's clock.")
