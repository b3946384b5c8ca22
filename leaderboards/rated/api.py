"""How the house fared on the cards of a strict game."""

from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player
from core.api.errors import Problem, errors
from games.house_players import PLAYERS
from games.services import access

from . import scoring, showing

_STRENGTHS = ", ".join(PLAYERS)


class HousePlayerSerializer(serializers.Serializer[None]):
    name = serializers.CharField()
    computer = serializers.BooleanField(help_text="Always true.")
    strength = serializers.CharField(help_text=f"One of {_STRENGTHS}.")
    rating = serializers.IntegerField()


class FurthestSerializer(serializers.Serializer[None]):
    progress = serializers.IntegerField(help_text="Cards home, at the furthest that it got.")
    turned_up = serializers.IntegerField(help_text="Cards turned up by then.")


class RivalSerializer(HousePlayerSerializer, FurthestSerializer):
    face = serializers.CharField(help_text="The address of its picture.")
    level = serializers.CharField(help_text="How well it plays, in a word.")
    status = serializers.CharField(help_text="Of its own game: `won` or `ended`.")
    score = serializers.IntegerField()
    text = serializers.CharField(help_text="How its game went.")
    result = serializers.CharField(help_text=f"Yours against it: {', '.join(scoring.SCORES)}.")
    replay = serializers.CharField(help_text="The page that replays its game.")
    title = serializers.CharField(help_text="Its name for people, marked as a computer's.")


class RatingChangeSerializer(serializers.Serializer[None]):
    before = serializers.IntegerField()
    after = serializers.IntegerField()


class FeatSerializer(serializers.Serializer[None]):
    code = serializers.CharField(help_text="`beat_the_expert` or `beat_the_house`.")
    text = serializers.CharField()
    boast = serializers.CharField(help_text="The same, for telling others.")


class RivalsSerializer(serializers.Serializer[None]):
    rivals = RivalSerializer(many=True)
    you = FurthestSerializer()
    rating = RatingChangeSerializer()
    feat = FeatSerializer(required=False, help_text="If you won where the best of them lost.")
    note = serializers.CharField(allow_null=True, help_text="Why the rating was held back.")


class NotYetSerializer(serializers.Serializer[None]):
    detail = serializers.CharField()


class RivalsView(APIView):
    @extend_schema(responses={200: RivalsSerializer, 202: NotYetSerializer, **errors(422)})
    def get(self, request: Request, id: UUID) -> Response:
        """For a finished strict game of yours: the house's results, and your rating's change.

        It is 202 until the house has played.
        """
        game = access.own_game(player=current_player(request), game_id=id)
        if not game.terms.strict:
            raise Problem(422, "not_strict", _("The computers play only the deals of rated games."))
        if game.is_playing:
            detail = _("You will see how the computers did once this game is over.")
            raise Problem(422, "not_over", detail)
        if row := showing.counted(game):
            return Response(showing.report(row))
        waiting = {"detail": _("The computers are playing the same cards…")}
        return Response(waiting, status=202, headers={"Retry-After": "1"})
