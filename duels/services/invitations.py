"""Duels between people who choose each other: by link, by challenge, or by rematch."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User

from .. import inbox
from ..models import Duel
from ..room import Room
from . import blocks, rooms, starting

#: How long an invitation waits for an answer.
LIFE = timedelta(hours=1)
MOST_WAITING = 10


@transaction.atomic
def invite(*, player: User, opponent: User | None = None, rated: bool = False) -> Room:
    """An invitation for whoever has its link, or a challenge to one opponent."""
    rooms.lock_lobby()
    waiting = Duel.objects.filter(
        state=Duel.State.WAITING, mode=Duel.Mode.FRIEND, seats__player=player
    )
    if opponent:
        _check_challenge(player, opponent)
        if sent := waiting.filter(invited=opponent).first():
            return Room.of(sent)
    for oldest in waiting.order_by("-created_at")[MOST_WAITING - 1 :]:
        starting.cancel(rooms.find(oldest.code, lock=True), Duel.Reason.EXPIRED)
    room = starting.open_room(
        host=player, mode=Duel.Mode.FRIEND, invited=opponent, rated=rated and not player.is_guest
    )
    inbox.changed(room.duel)
    return room


def _check_challenge(player: User, opponent: User) -> None:
    if player.is_guest:
        raise rooms.refusal("guest", "Sign in to challenge a player, or send them a link.")
    if opponent == player:
        raise rooms.refusal("yourself", "You cannot challenge yourself.")
    if blocks.between(player, opponent):
        raise rooms.refusal("unavailable", "That player is not taking challenges from you.")


def why_not(room: Room, player: User | None) -> tuple[str, str] | None:
    """Why someone outside a duel cannot take its second seat, as a code and a sentence."""
    duel, host = room.duel, room.seats[0].player
    if len(room.seats) == 2:
        return "taken", "This duel is taken: it already has its two players."
    if duel.state != Duel.State.WAITING or duel.created_at < timezone.now() - LIFE or not host:
        return "expired", "This invitation has expired or been withdrawn. Ask for a new link."
    is_for_another = duel.invited_id and duel.invited != player
    if duel.mode != Duel.Mode.FRIEND or is_for_another or (player and blocks.between(player, host)):
        return "not_for_you", "This invitation is for another player."
    return None


@transaction.atomic
def join(*, player: User, code: str, rated: bool = False) -> Room:
    """Take the second seat. It is rated only if both ask. Asking again changes nothing."""
    rooms.lock_lobby()
    room = rooms.find(code, lock=True)
    if room.seat_of(player):
        return room
    if reason := why_not(room, player):
        raise rooms.refusal(*reason)
    return starting.begin(room, player, rated=rated)


@transaction.atomic
def decline(*, player: User | None, code: str) -> None:
    room = rooms.find(code, lock=True)
    if player is None or room.duel.invited_id != player.pk:
        raise rooms.NoSuchDuel
    if room.duel.state == Duel.State.WAITING:
        starting.cancel(room, Duel.Reason.DECLINED)


@transaction.atomic
def rematch(*, player: User | None, code: str) -> Room:
    """Ask for a rematch. Gives the new duel once both have asked, and the old one until then."""
    rooms.lock_lobby()
    room, seat = rooms.seated(player=player, code=code, lock=True)
    duel, first, second = room.duel, room.seats[0].player, room.seats[-1].player
    if duel.successor:
        return Room.of(duel.successor)
    if duel.state != Duel.State.FINISHED:
        raise rooms.refusal("not_over", "A rematch can be asked for once this duel is over.")
    if first is None or second is None or blocks.between(first, second):
        raise rooms.refusal("unavailable", "That player is not taking a rematch.")

    seat.wants_rematch = True
    seat.save(update_fields=["wants_rematch"])
    if not all(each.wants_rematch or room.is_computer(each) for each in room.seats):
        room.changed()
        return room
    rated = duel.rated or duel.mode == Duel.Mode.ONLINE
    again = starting.open_room(host=first, mode=duel.mode, rated=rated, strength=duel.strength)
    duel.successor = starting.begin(again, second, rated=rated).duel
    room.changed()
    return again


def expire() -> None:
    old = Duel.objects.filter(state=Duel.State.WAITING, created_at__lt=timezone.now() - LIFE)
    for code in old.values_list("code", flat=True):
        with transaction.atomic():
            room = rooms.find(code, lock=True)
            if room.duel.state == Duel.State.WAITING:
                starting.cancel(room, Duel.Reason.EXPIRED)
