"""What the duel routes accept, and the shape of what they answer."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import User

from .models import Duel, Seat


class JoinSerializer(serializers.Serializer[None]):
    rated = serializers.BooleanField(
        default=False, help_text="A duel with a friend is rated if both are signed in and ask."
    )


class NewDuelSerializer(JoinSerializer):
    mode = serializers.ChoiceField(Duel.Mode.values)
    opponent = serializers.CharField(
        required=False, max_length=150, help_text="With `friend`: the player to challenge, by name."
    )
    strength = serializers.ChoiceField(Duel.Strength.values, default=Duel.Strength.MEDIUM.value)

    def validate_opponent(self, name: str) -> User:
        if opponent := User.objects.named(name).filter(is_active=True).first():
            return opponent
        raise serializers.ValidationError(_("No player has that name."))


class SideSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(allow_null=True, help_text="Null while the seat is open.")
    member = serializers.BooleanField(help_text="Whether the name is an account's, and no label.")
    computer = serializers.BooleanField()
    connected = serializers.BooleanField()
    cleared = serializers.IntegerField(help_text="Cards in finished runs, from 0 to 104.")
    rating = serializers.IntegerField(allow_null=True, help_text="Before this duel.")
    provisional = serializers.BooleanField()
    rating_change = serializers.IntegerField(allow_null=True)
    wants_rematch = serializers.BooleanField()
    said = serializers.CharField(allow_null=True, help_text="The last thing they said.")
    times_said = serializers.IntegerField()


class DuelSerializer(serializers.Serializer[Any]):
    """A duel as one of its players sees it. The socket `/ws/duels/{code}/` sends the same."""

    code = serializers.CharField(
        help_text="A search that is paired may take on the code of the one that it met."
    )
    mode = serializers.ChoiceField(Duel.Mode.values)
    status = serializers.ChoiceField(["waiting", "countdown", "playing", "finished", "cancelled"])
    version = serializers.IntegerField()
    rated = serializers.BooleanField()
    unrated_because = serializers.ChoiceField(
        Duel.Unrated.values, allow_null=True, help_text="Known once both seats are taken."
    )
    accepted = serializers.BooleanField(
        help_text="Both seats are taken. If it is still `waiting`, one player is being called."
    )
    game = serializers.UUIDField(allow_null=True, help_text="Your own game.")
    you = SideSerializer()
    opponent = SideSerializer()
    result = serializers.ChoiceField(Seat.Result.values, allow_null=True)
    reason = serializers.ChoiceField(Duel.Reason.values, allow_null=True)
    next = serializers.CharField(allow_null=True, help_text="The code of the rematch, once agreed.")
    expires_at = serializers.DateTimeField(
        allow_null=True, help_text="When it is called off, if it is still `waiting`."
    )
    starts_at = serializers.DateTimeField(allow_null=True)
    ends_at = serializers.DateTimeField(allow_null=True)
    now = serializers.DateTimeField(help_text="The server's clock.")
