"""A player's past duels."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django.db.models import Count, Max, Q, QuerySet

from accounts.models import User

from .models import Duel, Seat
from .room import Room


class Record(NamedTuple):
    won: int = 0
    lost: int = 0
    draw: int = 0


class PastDuel(NamedTuple):
    duel: Duel
    seat: Seat
    opponent: Seat


def finished(player: User) -> QuerySet[Seat]:
    return player.seats.filter(duel__state=Duel.State.FINISHED)


def record(seats: QuerySet[Seat]) -> Record:
    decided = seats.exclude(result="")
    return Record(**dict(decided.order_by().values_list("result").annotate(Count("pk"))))


def head_to_head(room: Room, seat: Seat) -> Record:
    """The running score between this player and the one across from them."""
    opponent = room.across_from(seat)
    if not (seat.player and opponent and opponent.player):
        return Record()
    return record(finished(seat.player).filter(duel__seats__player=opponent.player))


def running_scores(player: User, *, most: int) -> list[tuple[User, Record]]:
    """Against each member whom the player has met, latest first."""
    met = Seat.objects.filter(duel__in=finished(player).values("duel")).exclude(result="")
    members = met.filter(player__is_active=True, player__is_guest=False).exclude(player=player)
    # These are the opponents' seats, so their losses are the player's wins.
    counts = [Count("pk", filter=Q(result=result)) for result in ("lost", "won", "draw")]
    rows = members.values("player").annotate(**dict(zip(Record._fields, counts, strict=True)))
    scores = rows.annotate(last_met=Max("duel__finished_at")).order_by("-last_met")[:most]
    records = {key: Record(*row) for key, *row in scores.values_list("player", *Record._fields)}
    players = User.objects.in_bulk(records)
    return [(players[key], score) for key, score in records.items() if key in players]


def latest(player: User) -> QuerySet[Seat]:
    """Newest first, ready for `past`."""
    seats = finished(player).select_related("duel").prefetch_related("duel__seats__player")
    return seats.order_by("-duel__finished_at")


def past(seat: Seat) -> PastDuel:
    return PastDuel(seat.duel, seat, next(s for s in seat.duel.seats.all() if s.pk != seat.pk))


def as_json(player: User) -> Iterator[dict[str, Any]]:
    for duel, seat, opponent in map(past, latest(player).iterator(chunk_size=200)):
        yield {
            "mode": duel.mode,
            "recorded": duel.recorded,
            "variant": duel.variant,
            "seconds": duel.length,
            "finished": duel.finished_at and duel.finished_at.isoformat(timespec="seconds"),
            "game": seat.game_id and str(seat.game_id),
            "opponent": opponent.name,
            "result": seat.result or None,
            "reason": duel.reason,
            "cleared": seat.cleared,
            "opponent_cleared": opponent.cleared,
            "rating_after": seat.rating_after,
            "unrated_because": duel.unrated_because or None,
        }


def waiting_as_json(player: User) -> Iterator[dict[str, Any]]:
    """The player's own recordings that are on offer."""
    for seat in player.seats.filter(duel__in=Duel.objects.recordings()).order_by("pk"):
        duel = seat.duel
        yield {
            "mode": duel.mode,
            "game": seat.game_id and str(seat.game_id),
            "opponent": duel.invited and duel.invited.display_name,
            "lapses": duel.expires_at and duel.expires_at.isoformat(timespec="seconds"),
        }
