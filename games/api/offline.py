"""The route by which games that were played offline join the player's history."""

from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers
from rest_framework.exceptions import Throttled
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import ensure_player
from core.api.errors import Problem
from core.api.throttling import seconds_to_wait

from .. import engine
from ..engine.cards import CARDS
from ..engine.deal import check_cards
from ..services import offline
from ..snapshots import snapshot
from ..translating import translate
from . import replies
from .requests import LARGEST_SEQ, MOST_IN_A_BATCH, ActionSerializer, VariantField, WholeNumber


def _count(help_text: str, **options: Any) -> WholeNumber:
    return WholeNumber(min_value=0, max_value=LARGEST_SEQ, help_text=help_text, **options)


class TimedActionSerializer(ActionSerializer):
    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        del fields["id"]
        return fields | {"milliseconds": _count("The game's clock then.", required=False)}


class OfflineGameSerializer(serializers.Serializer[None]):
    id = serializers.UUIDField(help_text="Your own id for the game, which it keeps.")
    variant = VariantField()
    deck = serializers.ListField(
        child=serializers.ChoiceField(
            list(CARDS), error_messages={"invalid_choice": _("Name a card, such as KS.")}
        ),
        max_length=max(len(variant.cards) for variant in engine.VARIANTS.values()),
        help_text="Every card, in dealing order.",
    )
    seq = _count("How many actions of the log come before these.")
    actions = serializers.ListField(
        child=TimedActionSerializer(), min_length=1, max_length=MOST_IN_A_BATCH
    )
    account = _count("The `account` cookie when it was dealt, if there was one.", required=False)
    dealt_at = serializers.DateTimeField(required=False)
    hints = WholeNumber(required=False, min_value=0, max_value=1_000_000)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs["game_id"] = attrs.pop("id")
        attrs["variant"] = engine.VARIANTS[attrs["variant"]]
        attrs["deck"] = tuple(CARDS[code] for code in attrs["deck"])
        attrs["actions"] = [
            offline.TimedAction(engine.action_from_json(each), each.get("milliseconds", 0))
            for each in attrs["actions"]
        ]
        try:
            check_cards(attrs["variant"], attrs["deck"])
        except engine.WrongDeck as error:
            raise Problem(400, error.code, translate(error.message)) from error
        return attrs


class ConflictSerializer(serializers.Serializer[None]):
    code = serializers.CharField(
        help_text="`other_account`, `moves_missing`, `diverged` or `id_taken`."
    )
    detail = serializers.CharField()


class OfflineGamesView(APIView):
    rate_limit = "new-game"

    @extend_schema(
        request=OfflineGameSerializer,
        responses={
            200: replies.SnapshotSerializer,
            409: OpenApiResponse(ConflictSerializer, "Nothing has changed."),
            422: OpenApiResponse(
                replies.RefusalSerializer, "The rules forbid an action. Nothing has changed."
            ),
        },
    )
    def post(self, request: Request) -> Response:
        """Save a game that was played offline, as practice. Send a long log in parts, in order.

        Actions that the server has already are skipped, so repeating a request is safe.
        """
        asked = OfflineGameSerializer().run_validation(request.data)
        if wait := seconds_to_wait(request, "play", len(asked["actions"])):
            raise Throttled(wait)
        return Response(snapshot(offline.upload(player=ensure_player(request), **asked)))
