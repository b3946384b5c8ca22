"""Seating players, and dealing for them once both are there.

A duel starts only under the lobby's lock, as a round does, which keeps a player to one contest.
"""

from datetime import datetime, timedelta
from typing import cast

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Game
from games.services import dealing, pool, timed
from games.terms import Ending

from .. import inbox, presence
from ..models import RECORDING_LIFE, Duel, Seat
from ..room import Room
from . import eligibility, ratings, rooms, turn_email

#: Above any count of changes in a first game, which `version` would otherwise give away.
_OFFERED_VERSION = 1_000_000


def refuse_if_busy(player: User) -> None:
    if contest := inbox.contest_of(player):
        detail = _("Finish or give up the duel or race that you are in first.")
        raise rooms.refusal("busy", detail, **contest)


def open_room(*, host: User, is_there: bool = True, **terms: object) -> Room:
    room = Room(Duel.objects.create(**terms), [])
    seat(room, host, is_there=is_there)
    return room


def seat(room: Room, player: User, *, is_there: bool = True) -> None:
    taken = Seat(duel=room.duel, number=len(room.seats), player=player)
    if not (player.is_guest or room.is_computer(taken)):
        taken.rating, taken.deviation, _volatility = ratings.skill_of(player)
    taken.save()
    # A player who has moved on no longer wants the rematch that they asked for.
    inbox.withdraw_rematches(player)
    room.seats.append(taken)
    if is_there:
        presence.arrive(taken.pk)


def accept(room: Room, player: User, *, rated: bool, is_there: bool = True) -> Room:
    """Fill the second seat, and start or else call whoever is missing.

    The caller holds the lobby and the duel.
    """
    seat(room, player, is_there=is_there)
    room.duel.rated = room.duel.rated and (rated or room.duel.mode == Duel.Mode.ONLINE)
    if not room.duel.recorded and (missing := _missing(room)):
        _agree_terms(room)
        _call(room, missing[0])
    else:
        start(room)
    return room


def begin(room: Room, player: User) -> Room:
    """Fill the second seat and start, for a caller that knows both players are there and free."""
    seat(room, player)
    start(room)
    return room


def attend(room: Room, arrival: Seat) -> Room:
    """Mark a player as there. That starts an accepted duel, or calls the other player."""
    presence.arrive(arrival.pk)
    if not room.duel.is_calling:
        return room
    if not room.duel.has_expired and not _has_changed(room, _missing(room), arrival):
        return room  # Checked first without a lock, since a waiting page asks every few seconds.
    with transaction.atomic():
        rooms.lock_lobby()
        room = rooms.find(room.duel.code, lock=True)
        if not room.duel.is_calling:
            return room
        if room.duel.has_expired:
            cancel(room, Duel.Reason.MISSED)
        elif not (missing := _missing(room)):
            start(room)
        elif _has_changed(room, missing, arrival):
            _call(room, missing[0])
    return room


def _has_changed(room: Room, missing: list[Seat], arrival: Seat) -> bool:
    """Whether the duel can start, or was calling the player who has now come."""
    return not missing or (room.duel.called_seat == arrival.number and arrival not in missing)


def _missing(room: Room) -> list[Seat]:
    """The seats whose players are away, or in another contest."""
    here = presence.present(each.pk for each in room.seats)
    if not presence.is_known() and presence.is_recent(room.duel.created_at):
        # Without Redis, this process cannot see a host who has just made the duel on another.
        here.add(room.seats[0].pk)
    players = [each.player_id for each in room.seats]
    busy = set(timed.under_way().filter(player__in=players).values_list("player", flat=True))
    return [
        each
        for each in room.seats
        if not room.is_computer(each) and (each.pk not in here or each.player_id in busy)
    ]


def _call(room: Room, missing: Seat) -> None:
    room.duel.called_seat, room.duel.called_at = missing.number, timezone.now()
    room.changed()
    inbox.changed(room)


def _agree_terms(room: Room) -> None:
    duel = room.duel
    duel.unrated_because = duel.unrated_because or eligibility.before_play(room)
    duel.rated = not duel.unrated_because


def start(room: Room) -> None:
    """Deal for the seats that have no game: both, or one half of a recorded duel."""
    duel, recording = room.duel, room.seats[0].game
    to_play = [each for each in room.seats if not each.game]
    is_full = len(room.seats) == 2
    if is_full:
        _agree_terms(room)
    # Other duels can be started at will, so like solo games they leave the reserve.
    may_be_rated = duel.mode != Duel.Mode.COMPUTER and duel.terms.are_usual
    leaving = 0 if may_be_rated else pool.RESERVE
    games, duel.starts_at, duel.ends_at = timed.start(
        [cast(User, each.player) for each in to_play],
        deal=recording.deal if recording else dealing.draw(duel.rules, leaving=leaving),
        kind=Game.Kind.DUEL,
        seconds=duel.length,
        address=duel.get_absolute_url(),
        sealed_after=timedelta() if is_full else RECORDING_LIFE,
    )
    for each, game in zip(to_play, games, strict=True):
        each.game = game
        each.save(update_fields=["game"])
    duel.state, duel.called_seat = Duel.State.STARTED, None
    if duel.mode == Duel.Mode.COMPUTER:
        duel.computer_moves_at = duel.starts_at + timedelta(seconds=2)
    room.changed()
    inbox.changed(room)
    stop_waiting([each.player_id for each in to_play])


def offer(room: Room, *, at: datetime) -> None:
    """Let a locked recorded duel, whose first game has ended, wait for its second player."""
    duel = room.duel
    duel.state, duel.offered_at, duel.version = Duel.State.WAITING, at, _OFFERED_VERSION
    room.changed()
    inbox.changed(room)
    turn_email.send(room)


def stop_waiting(player_ids: list[int | None]) -> None:
    """These players are in a contest: end their searches, and their presence at invitations."""
    waiting = Seat.objects.filter(player__in=player_ids, duel__state=Duel.State.WAITING)
    for each in waiting.select_related("duel"):
        presence.leave(each.pk)
        if each.duel.is_search:
            cancel_if_waiting(each.duel.code, Duel.Reason.WITHDRAWN)


@transaction.atomic
def cancel_if_waiting(code: str, reason: Duel.Reason) -> None:
    room = rooms.find(code, lock=True)
    if room.duel.state == Duel.State.WAITING:
        cancel(room, reason)


@transaction.atomic
def expire_if_due(code: str) -> Room:
    room = rooms.find(code, lock=True)
    if room.duel.has_expired:
        cancel(room, Duel.Reason.MISSED if room.duel.is_calling else Duel.Reason.EXPIRED)
    return room


def cancel(room: Room, reason: Duel.Reason) -> None:
    """Call off, with no result, a locked duel whose second player has not seen the cards."""
    duel = room.duel
    if duel.recorded and duel.status != "countdown":
        played = Game.objects.filter(seat__duel=duel).select_for_update(of=["self"], no_key=True)
        timed.stop(list(played), at=timezone.now(), because=Ending.CALLED_OFF)
    elif duel.state == Duel.State.STARTED:
        Game.objects.filter(seat__duel=duel).delete()
        for each in room.seats:
            each.game = None
    duel.state, duel.reason, duel.finished_at = Duel.State.CANCELLED, reason, timezone.now()
    duel.starts_at = duel.ends_at = duel.computer_moves_at = None
    room.changed()
    inbox.changed(room)
