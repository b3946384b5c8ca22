"""The routes under `/api/v1/duels/`, and those for finding an opponent."""

from django.urls import path, reverse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player, ensure_player
from core.api.errors import errors

from .room import Room
from .serializers import (
    DuelSerializer,
    FoundPlayersSerializer,
    HeadcountSerializer,
    JoinSerializer,
    NewDuelSerializer,
    PlayerQuerySerializer,
)
from .services import finding, invitations, lobby, results, rooms


def _answer(request: Request, room: Room, status: int = 200) -> Response:
    seat = room.seat_of(current_player(request))
    if seat is None:
        raise rooms.NoSuchDuel
    return Response(room.view(seat), status=status)


class _ChangeView(APIView):
    rate_limit = "duel"


class DuelsView(_ChangeView):
    @extend_schema(request=NewDuelSerializer, responses={201: DuelSerializer, **errors(422)})
    def post(self, request: Request) -> Response:
        """Invite a friend, join the queue, or play the computer.

        A search lasts only while its socket is open, or its duel is asked for every 15 seconds.
        """
        asked = NewDuelSerializer().run_validation(request.data)
        player = ensure_player(request)
        return _answer(request, lobby.new_duel(player=player, **asked), 201)


class DuelView(APIView):
    @extend_schema(responses=DuelSerializer)
    def get(self, request: Request, code: str) -> Response:
        """One of your duels."""
        room, seat = results.look(player=current_player(request), code=code)
        return Response(room.view(seat))


class JoinView(_ChangeView):
    @extend_schema(request=JoinSerializer, responses={200: DuelSerializer, **errors(422)})
    def post(self, request: Request, code: str) -> Response:
        """Take the second seat, which starts the countdown if the host is there.

        The host is there while their socket is open, and for 15 seconds after making or asking
        for the duel. Otherwise it stays `waiting` while they are called, and starts once both
        players are there. A recorded duel can be joined once it is `waiting`, and needs no host.
        """
        asked = JoinSerializer().run_validation(request.data)
        player = ensure_player(request)
        return _answer(request, invitations.join(player=player, code=code, **asked))


class DeclineView(_ChangeView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, code: str) -> Response:
        """Turn down a challenge that was made to you."""
        invitations.decline(player=current_player(request), code=code)
        return Response(status=204)


class CancelView(_ChangeView):
    @extend_schema(request=None, responses=DuelSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Call off a duel, up to the end of its countdown. A later one is given back unchanged.

        So is a recorded duel whose first player has seen the cards.
        """
        return _answer(request, invitations.call_off(player=current_player(request), code=code))


class RematchView(_ChangeView):
    @extend_schema(request=None, responses={200: DuelSerializer, **errors(422)})
    def post(self, request: Request, code: str) -> Response:
        """Ask for a rematch. Gives the new duel once both have asked, and this one until then.

        After a recorded duel, it starts your half of another, or takes up your opponent's.
        """
        return _answer(request, invitations.rematch(player=current_player(request), code=code))


class ResignView(_ChangeView):
    @extend_schema(request=None, responses=DuelSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Resign, or call off a duel that is still waiting.

        The first player of a recorded duel only stops: the game stays on offer as it stands.
        """
        return _answer(request, results.resign(player=current_player(request), code=code))


class LobbyView(APIView):
    @extend_schema(responses=HeadcountSerializer)
    def get(self, request: Request) -> Response:
        """How many players are online, searching and in a duel. The caller counts as online."""
        return Response(finding.headcount(current_player(request))._asdict())


class FindPlayersView(APIView):
    read_rate_limit = "social"

    @extend_schema(
        operation_id="players_find",
        parameters=[PlayerQuerySerializer],
        responses=FoundPlayersSerializer,
    )
    def get(self, request: Request) -> Response:
        """Find players by name. Hidden profiles, banned players and blocks are left out."""
        asked = PlayerQuerySerializer().run_validation(request.query_params)
        found = finding.find_players(query=asked["q"], seeker=current_player(request))
        results = [
            {"name": each.username, "profile": reverse("profile", args=[each.username])}
            for each in found
        ]
        return Response({"results": results})


urlpatterns = [
    path("lobby/", LobbyView.as_view()),
    path("players/", FindPlayersView.as_view()),
    path("duels/", DuelsView.as_view()),
    path("duels/<slug:code>/", DuelView.as_view()),
    path("duels/<slug:code>/join/", JoinView.as_view()),
    path("duels/<slug:code>/decline/", DeclineView.as_view()),
    path("duels/<slug:code>/cancel/", CancelView.as_view()),
    path("duels/<slug:code>/rematch/", RematchView.as_view()),
    path("duels/<slug:code>/resign/", ResignView.as_view()),
]
