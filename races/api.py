"""The routes under `/api/v1/races/`. Each of them answers with the race."""

from collections.abc import Callable
from typing import Any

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

_CHANGED = {200: RaceSerializer, **errors(422)}


def _answer(request: Request, code: str, status: int = 200) -> Response:
    _, race = look(player=current_player(request), code=code)
    return Response(race, status=status)


class _RaceView(APIView):
    rate_limit = "duel"


class RacesView(_RaceView):
    @extend_schema(request=NewRaceSerializer, responses={201: RaceSerializer})
    def post(self, request: Request) -> Response:
        """Open a room. You are its host, and have a seat."""
        asked = NewRaceSerializer().run_validation(request.data)
        race = rooms.create(host=ensure_player(request), **asked)
        return _answer(request, race.code, 201)


class RaceView(_RaceView):
    @extend_schema(responses=RaceSerializer)
    def get(self, request: Request, code: str) -> Response:
        """Anyone with the code may look.

        A racer counts as there while their socket is open, and for a minute after any request.
        """
        return _answer(request, code)


class JoinView(_RaceView):
    @extend_schema(request=JoinRaceSerializer, responses=_CHANGED)
    def post(self, request: Request, code: str) -> Response:
        """Take a seat for the next round that is dealt, or change your nickname, until the end."""
        asked = JoinRaceSerializer().run_validation(request.data)
        seats.join(player=ensure_player(request), code=code, **asked)
        return _answer(request, code)


def _change(service: Callable[..., None], description: str, body: Any = None) -> Any:
    """The view of a route that hands the caller, the race and any `body` or seat to a service."""

    class ChangeView(_RaceView):
        @extend_schema(description=description, request=body, responses=_CHANGED)
        def post(self, request: Request, code: str, racer: int | None = None) -> Response:
            asked = body().run_validation(request.data) if body else {}
            seat = {} if racer is None else {"number": racer}
            service(player=current_player(request), code=code, **asked, **seat)
            return _answer(request, code)

    return ChangeView.as_view()


_CHANGES = {
    "leave": _change(
        seats.leave,
        "Give up your seat. A game under way ends as it stands, and your points are kept.",
    ),
    "watch": _change(
        seats.watch,
        "Keep your seat but be dealt no cards from the next round on, or be dealt in again.",
        WatchSerializer,
    ),
    "start": _change(
        rounds.start, "For the host: deal the next round, which begins after a countdown."
    ),
    "again": _change(
        rounds.again,
        "For the host of a finished race: keep the room, and count points from nothing.",
    ),
    "terms": _change(
        rooms.change_terms,
        "For the host: change the race's terms, before its first round.",
        ChangeRaceSerializer,
    ),
    "lock": _change(
        rooms.lock, "For the host: close the room to newcomers, or open it again.", LockSerializer
    ),
    "racers/<int:racer>/remove": _change(
        seats.remove,
        "For the host: take a racer and their results out of the room, and keep them out.",
    ),
    "racers/<int:racer>/readmit": _change(
        seats.readmit,
        "For the host: undo a removal. The racer has their results back, and may join again.",
    ),
    "racers/<int:racer>/host": _change(
        seats.hand_over, "For the host: make this racer the host instead."
    ),
}

urlpatterns = [
    path("races/", RacesView.as_view()),
    path("races/<slug:code>/", RaceView.as_view()),
    path("races/<slug:code>/join/", JoinView.as_view()),
    *(path(f"races/<slug:code>/{name}/", view) for name, view in _CHANGES.items()),
]
