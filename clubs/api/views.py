"""The routes under `/api/v1/clubs/` and `/api/v1/leagues/`. To a non-member, each is 404."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import current_player
from core.api.errors import errors
from games.api.replies import SnapshotSerializer
from games.guide import previews
from games.snapshots import snapshot

from ..models import WEEK, League, Membership
from ..services import access, leagues, members, standings, tries
from .serializers import (
    ClubSerializer,
    JoinClubSerializer,
    LeagueSerializer,
    NewClubSerializer,
    NewLeagueSerializer,
    OwnClubsSerializer,
)


def _club(request: Request, viewer: Membership) -> dict[str, Any]:
    club = viewer.club
    names = members.of_club(club).values_list("player__username", "role")
    running = club.leagues.filter(finished_at=None).order_by("created_at")
    return {
        "id": club.pk,
        "name": club.name,
        "description": club.description,
        "time_zone": club.time_zone,
        "invitation": club.invitation if viewer.organises else None,
        "link": previews.absolute(request, club.invitation_path) if viewer.organises else None,
        "members": [{"name": name, "role": role} for name, role in names],
        "leagues": list(running.values_list("pk", flat=True)),
    }


def _league(league: League) -> dict[str, Any]:
    week = leagues.latest_week(league)
    return {
        "id": league.pk,
        "club": league.club_id,
        "variant": league.variant,
        "deals": league.deal_count,
        "weeks": league.week_count,
        "aids": league.aids,
        "repeats": league.repeats,
        "starts_on": league.starts_on,
        "week": week.number if week else 0,
        "closes_at": week.closes_at if week else league.club.start_of(league.starts_on + WEEK),
        "finished": league.finished_at is not None,
        "standings": [
            {name: getattr(row, name) for name in (*standings.COLUMNS, "bot")}
            for row in standings.table(league)[: standings.MOST_ROWS]
        ],
    }


class ClubsView(APIView):
    rate_limit = "social"

    @extend_schema(operation_id="clubs_list", responses=OwnClubsSerializer)
    def get(self, request: Request) -> Response:
        """The clubs that you are in."""
        clubs = (member.club for member in members.of_player(current_player(request)))
        return Response({"results": [{"id": club.pk, "name": club.name} for club in clubs]})

    @extend_schema(request=NewClubSerializer, responses={201: ClubSerializer, **errors(422)})
    def post(self, request: Request) -> Response:
        """Make a club, and be its owner. It takes an account."""
        asked = NewClubSerializer().run_validation(request.data)
        owner = members.create(player=current_player(request), **asked)
        return Response(_club(request, owner), status=201)


class JoinView(APIView):
    rate_limit = "social"

    @extend_schema(request=JoinClubSerializer, responses={200: ClubSerializer, **errors(404, 422)})
    def post(self, request: Request) -> Response:
        """Join the club that gave this invitation. Joining twice changes nothing."""
        asked = JoinClubSerializer().run_validation(request.data)
        return Response(_club(request, members.join(player=current_player(request), **asked)))


class ClubView(APIView):
    @extend_schema(responses=ClubSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """One of your clubs."""
        member = leagues.open_club(player=current_player(request), club_id=pk)
        return Response(_club(request, member))


class LeaguesView(APIView):
    rate_limit = "social"

    @extend_schema(request=NewLeagueSerializer, responses={201: LeagueSerializer, **errors(422)})
    def post(self, request: Request, pk: UUID) -> Response:
        """Start a league in a club that you organise, at once or on the day that you give."""
        member = access.membership(player=current_player(request), club_id=pk)
        asked = NewLeagueSerializer().run_validation(request.data)
        return Response(_league(leagues.create(by=member, **asked)), status=201)


class LeagueView(APIView):
    @extend_schema(responses=LeagueSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """A league of one of your clubs. Its standings count every finished game so far."""
        _, league = leagues.open_league(player=current_player(request), league_id=pk)
        return Response(_league(league))


class DealView(APIView):
    rate_limit = "new-game"

    @extend_schema(request=None, responses={200: SnapshotSerializer, **errors(422)})
    def post(self, request: Request, pk: UUID, n: int) -> Response:
        """Your one game on this week's deal `n`, from 1, started if need be.

        If the solver has yet to prove a deal, this waits for it, and then gives 503 `not_ready`.
        """
        member, league = leagues.open_league(player=current_player(request), league_id=pk)
        slot = tries.deal_in(leagues.week_to_play(league), n)
        return Response(snapshot(tries.start(member=member, slot=slot)))
