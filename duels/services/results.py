"""Following a duel's two games to its one result."""

from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from games.models import Game
from games.services import play, timed
from games.signals import send_after_commit
from games.terms import Ending

from .. import inbox
from ..models import Duel, Seat
from ..room import Room
from ..signals import duel_decided
from . import eligibility, ratings, rooms, starting, uptime

MOST_SAID = 30
#: Of a seat's progress. A card can go to a foundation and back any number of times.
MOST_POINTS = 300

_ENDINGS = {Duel.Reason.TIME: Ending.TIME_UP, Duel.Reason.OUTAGE: Ending.CALLED_OFF}


def look(*, player: User | None, code: str) -> tuple[Room, Seat]:
    """The duel as it stands, even if news of it was lost or late. Marks the player as there."""
    room, seat = rooms.seated(player=player, code=code)
    room = starting.attend(room, seat)
    if room.duel.is_out_of_time(timezone.now()) or _is_behind(room):
        room = settle(code)
    return room, room.seats[seat.number]


def is_current(room: Room) -> bool:
    """Whether a duel under way is still as `room` has it. It costs a fraction of looking again.

    The room's games are read afresh, for the cards that they have turned up.
    """
    if room.duel.state != Duel.State.STARTED or room.duel.is_out_of_time(timezone.now()):
        return False
    if not Duel.objects.filter(pk=room.duel.pk, version=room.duel.version).exists():
        return False
    games = Game.objects.only("variant", "status", "stored_position").in_bulk(
        [seat.game_id for seat in room.seats if seat.game_id]
    )
    for seat in room.seats:
        seat.game = games.get(seat.game_id) if seat.game_id else None
    return not _is_behind(room)


def game_changed(game: Game) -> None:
    """Pass on a player's progress, or the end of their game."""
    duel = Duel.objects.filter(seats__game=game, state=Duel.State.STARTED).first()
    if duel is None:
        return
    if game.is_playing:
        catch_up(duel.code)
    else:
        settle(duel.code)


@transaction.atomic
def catch_up(code: str) -> None:
    """Record both players' progress. It can fall, so it is read under the lock, not passed in."""
    room = rooms.find(code, lock=True)
    if room.duel.state == Duel.State.STARTED and (moved := _note_progress(room)):
        Seat.objects.bulk_update(moved, ["progress"])
        room.changed()


@transaction.atomic
def settle(code: str) -> Room:
    """Give the duel its result if it has ended. The games' rows decide, so it is safe to repeat."""
    room = rooms.find(code, lock=True)
    if room.duel.state != Duel.State.STARTED:
        return room
    # Locking both games waits out any move that is being made, so none is missed.
    keys = [seat.game_id for seat in room.seats if seat.game_id]
    locked = Game.objects.filter(pk__in=keys).order_by("pk").select_for_update(no_key=True)
    games = {game.pk: game for game in locked}
    for seat in room.seats:
        seat.game = games.get(seat.game_id) if seat.game_id else None
    moved = _note_progress(room)
    if verdict := _verdict(room, timezone.now()):
        _finish(room, *verdict)
    elif moved:
        Seat.objects.bulk_update(moved, ["progress"])
        room.changed()
    return room


def end_overdue() -> None:
    """End the duels that are out of time, or whose ending was saved and then not heard of."""
    is_ended = Q(game=None) | Q(player=None) | Q(game__finished_at__isnull=False)
    ended = Seat.objects.filter(is_ended, duel=OuterRef("pk"))
    is_over = Q(ends_at__lte=timezone.now()) | Q(Exists(ended))
    overdue = Duel.objects.filter(is_over, state=Duel.State.STARTED)
    for code in set(overdue.values_list("code", flat=True)):
        settle(code)


@transaction.atomic
def resign(*, player: User | None, code: str) -> Room:
    """Lose a duel under way, or call off one that is still waiting."""
    room, seat = rooms.seated(player=player, code=code, lock=True)
    if room.duel.state == Duel.State.WAITING:
        starting.cancel(room, Duel.Reason.WITHDRAWN)
        return room
    # If it was over already, that result stands. Either way both games are now locked.
    room = settle(code)
    game = room.seats[seat.number].game
    if room.duel.state == Duel.State.STARTED and game:
        play.give_up(game)
        room = settle(code)
    return room


def displace(*, guest: User, code: str) -> None:
    """End a guest's duel, because the account that they are signing in to is in a contest."""
    room, seat = rooms.seated(player=guest, code=code, lock=True)
    if room.duel.status == "countdown":
        starting.cancel(room, Duel.Reason.DISPLACED)
    elif (room := settle(code)).duel.state == Duel.State.STARTED:
        _finish(room, room.seats[1 - seat.number], Duel.Reason.DISPLACED, timezone.now())


@transaction.atomic
def say(*, player: User | None, code: str, phrase: str) -> None:
    room, seat = rooms.seated(player=player, code=code, lock=True)
    if seat.times_said < MOST_SAID:
        seat.said, seat.times_said = phrase, seat.times_said + 1
        seat.save(update_fields=["said", "times_said"])
        room.changed()


def _is_behind(room: Room) -> bool:
    """Whether either game has ended, or has other progress than the duel knows of."""
    return room.duel.state == Duel.State.STARTED and not all(
        seat.player_id
        and seat.game
        and seat.game.is_playing
        and seat.game.position.progress == seat.cleared
        for seat in room.seats
    )


def _note_progress(room: Room) -> list[Seat]:
    """Returns the seats that now need saving."""
    moved = []
    for seat in room.seats:
        if seat.game and (cleared := seat.game.position.progress) != seat.cleared:
            seat.progress = [
                *seat.progress[: MOST_POINTS - 1],
                [round(seat.game.seconds, 1), cleared],
            ]
            moved.append(seat)
    return moved


def _verdict(room: Room, now: datetime) -> tuple[Seat | None, Duel.Reason, datetime] | None:
    """The winner, why, and when: whichever game ended first decides, or else the deadline does."""
    endings = [
        (game.finished_at, seat.number, game.status, game.too_fast)
        for seat in room.seats
        if (game := seat.game) and game.finished_at
    ]
    if endings:
        when, number, status, too_fast = min(endings)
        if status != Game.Status.WON:
            return room.seats[1 - number], Duel.Reason.RESIGNED, when
        if too_fast:
            return room.seats[1 - number], Duel.Reason.TOO_FAST, when
        return room.seats[number], Duel.Reason.CLEARED, when
    if gone := [seat for seat in room.seats if not (seat.game and seat.player_id)]:
        return room.across_from(gone[0]), Duel.Reason.FORFEIT, min(now, room.duel.ends_at or now)
    if not room.duel.is_out_of_time(now):
        return None
    starts_at, ends_at = room.duel.starts_at or now, room.duel.ends_at or now
    if uptime.cut_short(starts_at, ends_at):
        return None, Duel.Reason.OUTAGE, ends_at
    behind, ahead = sorted(room.seats, key=lambda seat: seat.cleared)
    winner = ahead if ahead.cleared > behind.cleared else None
    return winner, Duel.Reason.TIME, ends_at


def _finish(room: Room, winner: Seat | None, reason: Duel.Reason, when: datetime) -> None:
    duel, games = room.duel, [seat.game for seat in room.seats if seat.game]
    duel.state, duel.reason, duel.finished_at = Duel.State.FINISHED, reason, when
    duel.computer_moves_at = None
    timed.stop(games, at=when, because=_ENDINGS.get(reason, Ending.DECIDED))

    if reason != Duel.Reason.OUTAGE:
        lost_or_drawn = Seat.Result.LOST if winner else Seat.Result.DRAW
        for seat in room.seats:
            seat.result = Seat.Result.WON if seat is winner else lost_or_drawn
    if duel.rated:
        duel.unrated_because = eligibility.after_play(room, winner, when)
        duel.rated = not duel.unrated_because
    if duel.rated:
        ratings.rate(room.seats)
    for seat in room.seats:
        seat.save()
    for game in games:
        send_after_commit(duel_decided, game=game)
    room.changed()
    inbox.changed(room)
