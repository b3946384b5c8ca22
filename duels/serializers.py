"""What the duel routes accept, and the shape of what they answer."""

from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import User
from games import engine

from .models import LONGEST, SHORTEST, VARIANT, Duel, Seat, Terms
from .services.finding import LONGEST_QUERY, MOST_FOUND


class JoinSerializer(serializers.Serializer[None]):
    rated = serializers.BooleanField(
        default=False, help_text="A duel with a friend is rated if both are signed in and ask."
    )


class NewDuelSerializer(JoinSerializer):
    mode = serializers.ChoiceField(Duel.Mode.values)
    opponent = serializers.CharField(
        required=False, max_length=150, help_text="With `friend`: the player to challenge, by name."
    )
    recorded = serializers.BooleanField(
        default=False,
        help_text="With `friend` or `online`: play your half at once, and the other player theirs "
        "later. Online, this takes up a recording if one is waiting.",
    )
    strength = serializers.ChoiceField(Duel.Strength.values, default=Duel.Strength.MEDIUM.value)
    variant = serializers.ChoiceField(
        list(engine.VARIANTS), default=VARIANT, help_text="With `friend` or `computer`: the game."
    )
    seconds = serializers.IntegerField(
        min_value=SHORTEST,
        max_value=LONGEST,
        required=False,
        help_text="With `friend` or `computer`: the time limit. Only the usual terms are rated.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        seconds = attrs.pop("seconds", None)
        terms = Terms(attrs.pop("variant"), None if seconds == settings.DUEL_SECONDS else seconds)
        if attrs["mode"] == Duel.Mode.ONLINE and not terms.are_usual:
            raise serializers.ValidationError(
                _(
                    "An online duel has the usual game and time limit. "
                    "To choose others, play a friend or the computer."
                )
            )
        if attrs["mode"] == Duel.Mode.COMPUTER and attrs["recorded"]:
            raise serializers.ValidationError(_("A duel with the computer cannot be recorded."))
        return attrs | {"terms": terms}

    def validate_opponent(self, name: str) -> User:
        if opponent := User.objects.named(name).filter(is_active=True).first():
            return opponent
        raise serializers.ValidationError(_("No player has that name."))


class SideSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(allow_null=True, help_text="Null while the seat is open.")
    member = serializers.BooleanField(help_text="Whether the name is an account's, and no label.")
    computer = serializers.BooleanField()
    connected = serializers.BooleanField()
    cleared = serializers.IntegerField(
        help_text="Cards in finished runs, on foundations or off the pyramid or peaks. It can fall."
    )
    turned_up = serializers.IntegerField(help_text="Cards dealt face down that are now face up.")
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
    recorded = serializers.BooleanField(
        help_text="It is `waiting` between its two games, and has the times of the later one. The "
        "second player is told the first's counts as their own clock passes each."
    )
    plays_first = serializers.BooleanField(help_text="Whether the recording is yours.")
    status = serializers.ChoiceField(["waiting", "countdown", "playing", "finished", "cancelled"])
    version = serializers.IntegerField()
    variant = serializers.ChoiceField(list(engine.VARIANTS))
    seconds = serializers.IntegerField(help_text="The time limit.")
    cards_to_win = serializers.IntegerField(help_text="What `cleared` is in a won game.")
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
    result = serializers.ChoiceField(
        Seat.Result.values, allow_null=True, help_text="Null until the end, and after an `outage`."
    )
    reason = serializers.ChoiceField(Duel.Reason.values, allow_null=True)
    next = serializers.CharField(allow_null=True, help_text="The code of the rematch, once agreed.")
    expires_at = serializers.DateTimeField(
        allow_null=True, help_text="When it is called off, if it is still `waiting`."
    )
    starts_at = serializers.DateTimeField(allow_null=True)
    ends_at = serializers.DateTimeField(allow_null=True)
    now = serializers.DateTimeField(help_text="The server's clock.")


class HeadcountSerializer(serializers.Serializer[Any]):
    online = serializers.IntegerField(help_text="Players heard from in the last minute or two.")
    searching = serializers.IntegerField(help_text="Players looking for an online duel.")
    playing = serializers.IntegerField(help_text="Players in a duel.")
    recordings = serializers.IntegerField(help_text="Online recordings that you could take up.")


class PlayerQuerySerializer(serializers.Serializer[None]):
    q = serializers.CharField(
        default="",
        allow_blank=True,
        max_length=LONGEST_QUERY,
        help_text="Two or more letters of a name. Case, accents, spaces and marks do not count.",
    )


class FoundPlayerSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    profile = serializers.CharField(help_text="The path of their profile.")


class FoundPlayersSerializer(serializers.Serializer[Any]):
    results = FoundPlayerSerializer(many=True, help_text=f"Best first, up to {MOST_FOUND}.")
