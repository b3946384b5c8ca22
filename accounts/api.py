"""The API's `me/` route."""

from typing import Any

from django.middleware.csrf import get_token
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from .guests import current_player, ensure_player
from .inbox import api as inbox
from .languages import AUTO, NAMES
from .models import User
from .preferences import PREFERENCES, choose, preferences_of


class PreferencesSerializer(serializers.Serializer[None]):
    """How the player likes the table. Send only those that are to change."""

    def get_fields(self) -> dict[str, Any]:
        return {
            name: serializers.ChoiceField(list(option.choices), required=False)
            if option.choices
            else serializers.BooleanField(required=False, help_text=str(option.label))
            for name, option in PREFERENCES.items()
        }


class MeSerializer(serializers.Serializer[None]):
    name = serializers.CharField(read_only=True)
    guest = serializers.BooleanField(read_only=True)
    bot = serializers.BooleanField(read_only=True, help_text="Whether they have played by token.")
    language = serializers.ChoiceField(
        [AUTO, *NAMES],
        help_text="Of pages and email. The API itself follows `Accept-Language`.",
    )
    preferences = PreferencesSerializer()


def _describe(player: User | None) -> dict[str, Any]:
    return {
        "name": player.username if player and not player.is_guest else "Guest",
        "guest": player is None or player.is_guest,
        "bot": bool(player and player.is_bot),
        "language": (player and player.language) or AUTO,
        "preferences": preferences_of(player),
    }


class MeView(APIView):
    rate_limit = "preferences"

    @extend_schema(responses=MeSerializer)
    def get(self, request: Request) -> Response:
        """The current player or guest. Sets the `csrftoken` cookie."""
        get_token(request._request)
        return Response(_describe(current_player(request)))

    @extend_schema(request=MeSerializer, responses=MeSerializer)
    def patch(self, request: Request) -> Response:
        """Change the player's language or preferences."""
        asked = MeSerializer(partial=True).run_validation(request.data)
        player = ensure_player(request)
        choose(player=player, choices=asked.get("preferences", {}))
        if "language" in asked:
            player.language = asked["language"]
            player.save(update_fields=["language"])
        return Response(_describe(player))


urlpatterns = [path("me/", MeView.as_view()), *inbox.urlpatterns]
