"""Following a duel's two games to its one result."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Game
from games.services import play, timed
from games.signals import send_after_commit
from games.terms import Ending

from .. import inbox, recording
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
    if room.duel.recorded and room.duel.has_expired:
        room = starting.expire_if_due(code)
    elif _is_behind(room):
        room = settle(code)
    return room, room.seats[seat.number]


def is_current(room: Room) -> bool:
    """Whether a duel under way is still as `room` has it. It costs a fraction of looking again.

    The room's games are read afresh, for the cards that they have turned up.
    """
    if room.duel.state != Duel.State.STARTED:
        return False
    if not Duel.objects.filter(pk=room.duel.pk, version=room.duel.version).exists():
        return False
    _read_games(room, Game.objects.only("variant", "status", "stored_position"))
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
    _read_games(room, Game.objects.order_by("pk").select_for_update(no_key=True))
    moved, now = _note_progress(room), timezone.now()
    Seat.objects.bulk_update(moved, ["progress"])
    if room.duel.is_first_half and _is_behind(room):
        _end_first_half(room, because=Ending.TIME_UP)
    elif not room.duel.is_first_half and (verdict := _verdict(room, now)):
        _finish(room, *verdict)
    elif moved:
        room.changed()
    return room


def end_overdue() -> None:
    """End the duels that are out of time, or whose ending was saved and then not heard of."""
    is_ended = Q(game=None) | Q(player=None) | Q(game__finished_at__isnull=False)
    ended = Seat.objects.filter(is_ended, duel=OuterRef("pk"))
    is_over = Q(ends_at__lte=timezone.now()) | Q(Exists(ended))
    for duel in Duel.objects.filter(is_over, state=Duel.State.STARTED):
        # A recording has always ended, but decides nothing until it is played back that far.
        if _is_behind(Room.of(duel)):
            settle(duel.code)


@transaction.atomic
def resign(*, player: User | None, code: str) -> Room:
    """Lose a duel under way, or call off one that is still waiting. A recording only stops."""
    room, seat = rooms.seated(player=player, code=code, lock=True)
    if room.duel.state == Duel.State.WAITING and not room.duel.recorded:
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
    if room.duel.status == "countdown" and not room.duel.is_second_half:
        starting.cancel(room, Duel.Reason.DISPLACED)
    elif (room := settle(code)).duel.is_first_half:
        _end_first_half(room, because=Ending.DISPLACED)
    elif room.duel.state == Duel.State.STARTED:
        _finish(room, room.seats[1 - seat.number], Duel.Reason.DISPLACED, timezone.now())


@transaction.atomic
def say(*, player: User | None, code: str, phrase: str) -> None:
    room, seat = rooms.seated(player=player, code=code, lock=True)
    # What is said over a recording could tell how it goes.
    is_heard = room.duel.state == Duel.State.FINISHED or not room.duel.recorded
    if is_heard and seat.times_said < MOST_SAID:
        seat.said, seat.times_said = phrase, seat.times_said + 1
        seat.save(update_fields=["said", "times_said"])
        room.changed()


def _read_games(room: Room, games: QuerySet[Game]) -> None:
    """Give each seat its game afresh, from these."""
    keys = [seat.game_id for seat in room.seats if seat.game_id]
    found = {game.pk: game for game in games.filter(pk__in=keys)}
    for seat in room.seats:
        seat.game = found.get(seat.game_id) if seat.game_id else None


def _is_behind(room: Room) -> bool:
    """Whether time is up, or either game has ended or has other progress than the duel knows of."""

    def is_as_known(seat: Seat) -> bool:
        if not (seat.player_id and seat.game):
            return False
        if room.is_recording(seat):
            return not recording.reached(seat.game_id, room.duel.starts_at).is_won
        return seat.game.is_playing and seat.game.position.progress == seat.cleared

    if room.duel.state != Duel.State.STARTED:
        return False
    return room.duel.is_out_of_time(timezone.now()) or not all(map(is_as_known, room.seats))


def _end_first_half(room: Room, *, because: Ending) -> None:
    """Put the recording on offer, unless its player has gone or the site spoiled it."""
    player, game, now = room.seats[0].player, room.seats[0].game, timezone.now()
    if not (game and player and player.is_active):
        return starting.cancel(room, Duel.Reason.WITHDRAWN)
    starts_at, ends_at = game.starts_at or now, game.ends_at or now
    if game.is_playing and ends_at <= now and uptime.cut_short(starts_at, ends_at):
        return starting.cancel(room, Duel.Reason.OUTAGE)
    play.stop(game, at=min(now, ends_at), because=because)
    return starting.offer(room, at=game.finished_at or now)


def _note_progress(room: Room) -> list[Seat]:
    """Returns the seats that now need saving."""
    moved = []
    for seat in room.seats:
        if seat.game and (cleared := seat.game.position.progress) != seat.cleared:
            point = [round(seat.game.seconds, 1), cleared]
            seat.progress = [*seat.progress[: MOST_POINTS - 1], point]
            moved.append(seat)
    return moved


def _verdict(room: Room, now: datetime) -> tuple[Seat | None, Duel.Reason, datetime] | None:
    """The winner, why, and when: whichever game ended first decides, or else the deadline does."""
    starts_at, ends_at = room.duel.starts_at or now, room.duel.ends_at or now
    endings = [
        (when, seat.number, game.status, game.too_fast)
        for seat in room.seats
        if (game := seat.game) and (when := _ended_at(room, seat, game))
    ]
    if endings:
        when, number, status, too_fast = min(endings)
        if status != Game.Status.WON:
            if room.duel.recorded and eligibility.was_given_up(room.seats[0].game):
                return _ahead(room), Duel.Reason.STOPPED, when
            return room.seats[1 - number], Duel.Reason.RESIGNED, when
        # A recording plays on through an outage, which a live opponent could not have done.
        is_played_back = room.is_recording(room.seats[number]) and when > starts_at
        if is_played_back and uptime.cut_short(starts_at, when):
            return None, Duel.Reason.OUTAGE, when
        if too_fast:
            return room.seats[1 - number], Duel.Reason.TOO_FAST, when
        return room.seats[number], Duel.Reason.CLEARED, when
    if gone := [seat for seat in room.seats if not (seat.game and seat.player_id)]:
        return room.across_from(gone[0]), Duel.Reason.FORFEIT, min(now, ends_at)
    if not room.duel.is_out_of_time(now):
        return None
    if uptime.cut_short(starts_at, ends_at):
        return None, Duel.Reason.OUTAGE, ends_at
    return _ahead(room), Duel.Reason.TIME, ends_at


def _ended_at(room: Room, seat: Seat, game: Game) -> datetime | None:
    """A recording ends its duel only by a win, and then by the second player's clock."""
    if not room.is_recording(seat):
        return game.finished_at
    starts_at = room.duel.starts_at
    step = recording.reached(game.pk, starts_at)
    return starts_at + timedelta(seconds=step.seconds) if starts_at and step.is_won else None


def _ahead(room: Room) -> Seat | None:
    behind, ahead = sorted(room.seats, key=lambda seat: seat.cleared)
    return ahead if ahead.cleared > behind.cleared else None


def _finish(room: Room, winner: Seat | None, reason: Duel.Reason, when: datetime) -> None:
    duel, games = room.duel, [seat.game for seat in room.seats if seat.game]
    duel.state, duel.reason, duel.finished_at = Duel.State.FINISHED, reason, when
    duel.computer_moves_at = None
    if duel.recorded and (first := room.seats[0]).game_id:
        points = recording.progress(first.game_id)
        first.progress = points[:-1][: MOST_POINTS - 1] + points[-1:]
    timed.stop(games, at=when, because=_ENDINGS.get(reason, Ending.DECIDED))

    if reason != Duel.Reason.OUTAGE:
        lost_or_drawn = Seat.Result.LOST if winner else Seat.Result.DRAW
        for seat in room.seats:
            seat.result = Seat.Result.WON if seat is winner else lost_or_drawn
    if duel.rated:
        duel.unrated_because = eligibility.after_play(room, winner)
        duel.rated = not duel.unrated_because
    if duel.rated:
        ratings.rate(room.seats)
    for seat in room.seats:
        seat.save()
    for game in games:
        send_after_commit(duel_decided, game=game)
    room.changed()
    inbox.changed(room)
