"""The routes under `/api/v1/races/`. Each of them answers with the race."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player, ensure_player
from core.api.errors import errors

from .room import look
from .serializers import (
    ChangeRaceSerializer,
    JoinRaceSerializer,
    LockSerializer,
    NewRaceSerializer,
    RaceSerializer,
    WatchSerializer,
)
from .services import rooms, rounds, seats

_Method = TypeVar("_Method", bound=Callable[..., Response])


def _answer(request: Request, code: str, status: int = 200) -> Response:
    _, race = look(player=current_player(request), code=code)
    return Response(race, status=status)


def _change(body: Any = None) -> Callable[[_Method], _Method]:
    """The schema of a route that changes a race."""
    faults = errors(400, 403, 404, 413, 422) if body else errors(403, 404, 422)
    return extend_schema(request=body, responses={200: RaceSerializer, **faults})


class _RaceView(APIView):
    rate_limit = "duel"


class RacesView(_RaceView):
    @extend_schema(
        request=NewRaceSerializer, responses={201: RaceSerializer, **errors(400, 403, 413)}
    )
    def post(self, request: Request) -> Response:
        """Open a room. You are its host, and have a seat."""
        asked = NewRaceSerializer().run_validation(request.data)
        race = rooms.create(host=ensure_player(request), **asked)
        return _answer(request, race.code, 201)


class RaceView(_RaceView):
    @extend_schema(responses={200: RaceSerializer, **errors(404)})
    def get(self, request: Request, code: str) -> Response:
        """Anyone with the code may look.

        A racer counts as there while their socket is open, and for a minute after any request.
        """
        return _answer(request, code)


class JoinView(_RaceView):
    @_change(JoinRaceSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Take a seat for the next round that is dealt, or change your nickname, until the end."""
        asked = JoinRaceSerializer().run_validation(request.data)
        seats.join(player=ensure_player(request), code=code, **asked)
        return _answer(request, code)


class LeaveView(_RaceView):
    @_change()
    def post(self, request: Request, code: str) -> Response:
        """Give up your seat. A game under way ends as it stands, and your points are kept."""
        seats.leave(player=current_player(request), code=code)
        return _answer(request, code)


class WatchView(_RaceView):
    @_change(WatchSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Keep your seat but be dealt no cards from the next round on, or be dealt in again."""
        asked = WatchSerializer().run_validation(request.data)
        seats.watch(player=current_player(request), code=code, **asked)
        return _answer(request, code)


class StartView(_RaceView):
    @_change()
    def post(self, request: Request, code: str) -> Response:
        """For the host: deal the next round, which begins after a countdown."""
        rounds.start(player=current_player(request), code=code)
        return _answer(request, code)


class AgainView(_RaceView):
    @_change()
    def post(self, request: Request, code: str) -> Response:
        """For the host of a finished race: keep the room, and count points from nothing."""
        rounds.again(player=current_player(request), code=code)
        return _answer(request, code)


class TermsView(_RaceView):
    @_change(ChangeRaceSerializer)
    def post(self, request: Request, code: str) -> Response:
        """For the host: change the race's terms, before its first round."""
        asked = ChangeRaceSerializer().run_validation(request.data)
        rooms.change_terms(player=current_player(request), code=code, **asked)
        return _answer(request, code)


class LockView(_RaceView):
    @_change(LockSerializer)
    def post(self, request: Request, code: str) -> Response:
        """For the host: close the room to newcomers, or open it again."""
        asked = LockSerializer().run_validation(request.data)
        rooms.lock(player=current_player(request), code=code, **asked)
        return _answer(request, code)


class RemoveView(_RaceView):
    @_change()
    def post(self, request: Request, code: str, racer: int) -> Response:
        """For the host: take a racer and their results out of the room, and keep them out."""
        seats.remove(player=current_player(request), code=code, number=racer)
        return _answer(request, code)


class ReadmitView(_RaceView):
    @_change()
    def post(self, request: Request, code: str, racer: int) -> Response:
        """For the host: undo a removal. The racer has their results back, and may join again."""
        seats.readmit(player=current_player(request), code=code, number=racer)
        return _answer(request, code)


class HandOverView(_RaceView):
    @_change()
    def post(self, request: Request, code: str, racer: int) -> Response:
        """For the host: make this racer the host instead."""
        seats.hand_over(player=current_player(request), code=code, number=racer)
        return _answer(request, code)


urlpatterns = [
    path("races/", RacesView.as_view()),
    path("races/<slug:code>/", RaceView.as_view()),
    path("races/<slug:code>/join/", JoinView.as_view()),
    path("races/<slug:code>/leave/", LeaveView.as_view()),
    path("races/<slug:code>/watch/", WatchView.as_view()),
    path("races/<slug:code>/start/", StartView.as_view()),
    path("races/<slug:code>/again/", AgainView.as_view()),
    path("races/<slug:code>/terms/", TermsView.as_view()),
    path("races/<slug:code>/lock/", LockView.as_view()),
    path("races/<slug:code>/racers/<int:racer>/remove/", RemoveView.as_view()),
    path("races/<slug:code>/racers/<int:racer>/readmit/", ReadmitView.as_view()),
    path("races/<slug:code>/racers/<int:racer>/host/", HandOverView.as_view()),
]
