"""Finding and locking duels."""

from django.db import connection
from django.http import Http404
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem

from ..models import Duel, Seat
from ..room import Room

_LOBBY_LOCK = 0x5350494E  # Any number that nothing else on the database uses.


class NoSuchDuel(Problem, Http404):
    def __init__(self) -> None:
        super().__init__(404, "not_found", _("There is no such duel of yours. Check the link."))


def refusal(code: str, detail: str, **extra: object) -> Problem:
    return Problem(422, code, detail, **extra)


def find(code: str, *, lock: bool = False) -> Room:
    duels = Duel.objects.select_for_update(no_key=True) if lock else Duel.objects.all()
    duel = duels.filter(code=code).first()
    if duel is None:
        raise NoSuchDuel
    if duel.reason == Duel.Reason.PAIRED and duel.successor:
        return find(duel.successor.code, lock=lock)
    return Room.of(duel)


def seated(*, player: User | None, code: str, lock: bool = False) -> tuple[Room, Seat]:
    room = find(code, lock=lock)
    seat = room.seat_of(player)
    if seat is None:
        raise NoSuchDuel
    return room, seat


def lock_lobby() -> None:
    """Let one transaction at a time seat players. On SQLite, that is already so."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOBBY_LOCK])
