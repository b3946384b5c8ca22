"""Duels between people who choose each other: by link, by challenge, or by rematch."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User

from .. import inbox, presence
from ..models import CALL_LIFE, INVITATION_LIFE, USUAL, Duel, Terms
from ..room import Room
from . import blocks, rooms, starting

MOST_WAITING = 10
#: How long after a challenge is declined its sender must wait to send another.
DECLINE_PAUSE = timedelta(minutes=15)

#: The players had agreed to a rated duel, so its rematch is offered as one.
_WAS_AGREED = {
    Duel.Unrated.UNPLAYED,
    Duel.Unrated.TOO_FAST,
    Duel.Unrated.PAIR_LIMIT,
    Duel.Unrated.OUTAGE,
}


@transaction.atomic
def invite(
    *, player: User, opponent: User | None = None, rated: bool = False, terms: Terms = USUAL
) -> Room:
    """An invitation for whoever has its link, or a challenge to one opponent."""
    rooms.lock_lobby()
    rated = rated and terms.are_usual and not player.is_guest
    waiting = Duel.objects.waiting().filter(
        mode=Duel.Mode.FRIEND, seats__player=player, seats__number=0
    )
    if opponent:
        _check_challenge(player, opponent)
        sent = waiting.filter(invited=opponent).first()
        if sent and (room := _renew(sent.code, rated=rated, terms=terms)):
            return room
    for oldest in waiting.order_by("-created_at")[MOST_WAITING - 1 :]:
        starting.cancel_if_waiting(oldest.code, Duel.Reason.EXPIRED)
    room = starting.open_room(
        host=player,
        mode=Duel.Mode.FRIEND,
        invited=opponent,
        rated=rated,
        unrated_because="" if terms.are_usual else Duel.Unrated.TERMS,
        **terms._asdict(),
    )
    inbox.changed(room)
    return room


def _renew(code: str, *, rated: bool, terms: Terms) -> Room | None:
    """A challenge that is made again is rated or not as now asked. None if it has to be replaced.

    Another game or length gets a new code, so that nobody accepts terms that they have not seen.
    """
    room = rooms.find(code, lock=True)
    duel = room.duel
    if duel.state != Duel.State.WAITING:
        return None
    if duel.has_expired or duel.terms != terms or (duel.is_calling and duel.rated != rated):
        starting.cancel(room, Duel.Reason.WITHDRAWN)
        return None
    if duel.rated != rated:
        duel.rated = rated
        room.changed()
        inbox.changed(room)
    return starting.attend(room, room.seats[0])


def _check_challenge(player: User, opponent: User) -> None:
    if player.is_guest:
        raise rooms.refusal("guest", _("Sign in to challenge a player, or send them a link."))
    if opponent == player:
        raise rooms.refusal("yourself", _("You cannot challenge yourself."))
    if blocks.between(player, opponent):
        raise rooms.refusal("unavailable", _("That player is not taking challenges from you."))
    declined = opponent.challenges.filter(reason=Duel.Reason.DECLINED, seats__player=player)
    if declined.filter(finished_at__gt=timezone.now() - DECLINE_PAUSE).exists():
        minutes = DECLINE_PAUSE // timedelta(minutes=1)
        raise rooms.refusal(
            "declined",
            ngettext(
                "That player declined your last challenge. You can send another %(minutes)s "
                "minute after that, and they can challenge you at any time.",
                "That player declined your last challenge. You can send another %(minutes)s "
                "minutes after that, and they can challenge you at any time.",
                minutes,
            )
            % {"minutes": minutes},
        )


def why_not(room: Room, player: User | None) -> tuple[str, str] | None:
    """Why someone outside a duel cannot take its second seat, as a code and a sentence."""
    duel, host = room.duel, room.seats[0].player
    if len(room.seats) == 2 and duel.state != Duel.State.CANCELLED:
        return "taken", _("This duel is taken: it already has its two players.")
    if duel.state != Duel.State.WAITING or duel.has_expired or not host:
        return "expired", _("This invitation has expired or been withdrawn. Ask for a new link.")
    is_for_another = duel.invited_id and duel.invited != player
    if duel.mode != Duel.Mode.FRIEND or is_for_another or (player and blocks.between(player, host)):
        return "not_for_you", _("This invitation is for another player.")
    return None


@transaction.atomic
def join(*, player: User, code: str, rated: bool = False) -> Room:
    """Take the second seat. It is rated only if both ask. Asking again counts as being there."""
    rooms.lock_lobby()
    room = rooms.find(code, lock=True)
    if seat := room.seat_of(player):
        return starting.attend(room, seat)
    if reason := why_not(room, player):
        raise rooms.refusal(*reason)
    starting.refuse_if_busy(player)
    return starting.accept(room, player, rated=rated)


@transaction.atomic
def decline(*, player: User | None, code: str) -> None:
    room = rooms.find(code, lock=True)
    if player is None or room.duel.invited_id != player.pk:
        raise rooms.NoSuchDuel
    if room.duel.state == Duel.State.WAITING:
        starting.cancel(room, Duel.Reason.DECLINED)


@transaction.atomic
def call_off(*, player: User | None, code: str) -> Room:
    """Cancel a duel up to the end of its countdown. After that, this changes nothing."""
    room, _seat = rooms.seated(player=player, code=code, lock=True)
    if room.duel.status in {"waiting", "countdown"}:
        starting.cancel(room, Duel.Reason.WITHDRAWN)
    return room


@transaction.atomic
def rematch(*, player: User | None, code: str) -> Room:
    """Ask for a rematch. Gives the new duel once both have asked, and the old one until then."""
    rooms.lock_lobby()
    room, seat = rooms.seated(player=player, code=code, lock=True)
    duel, first, second = room.duel, room.seats[0].player, room.seats[-1].player
    if duel.successor and duel.successor.state != Duel.State.CANCELLED:
        return starting.attend(*rooms.seated(player=player, code=duel.successor.code))
    if duel.state != Duel.State.FINISHED:
        raise rooms.refusal("not_over", _("A rematch can be asked for once this duel is over."))
    if first is None or second is None or blocks.between(first, second):
        raise rooms.refusal("unavailable", _("That player is not taking a rematch."))
    starting.refuse_if_busy((first, second)[seat.number])

    presence.arrive(seat.pk)
    is_news = not seat.wants_rematch
    seat.wants_rematch, duel.successor = True, None
    seat.save(update_fields=["wants_rematch"])
    if not all(each.wants_rematch or room.is_computer(each) for each in room.seats):
        room.changed()
        if is_news:
            inbox.changed(room)
        return room
    # Whoever is still in the old room is there for the new one.
    here = presence.present(each.pk for each in room.seats)
    rated = duel.rated or duel.mode == Duel.Mode.ONLINE or duel.unrated_because in _WAS_AGREED
    again = starting.open_room(
        host=first,
        is_there=room.seats[0].pk in here,
        mode=duel.mode,
        rated=rated,
        strength=duel.strength,
        **duel.terms._asdict(),
    )
    starting.accept(again, second, rated=rated, is_there=room.seats[1].pk in here)
    duel.successor = again.duel
    room.changed()
    return again


def expire() -> None:
    now = timezone.now()
    unanswered = Q(called_at=None, created_at__lt=now - INVITATION_LIFE)
    old = Duel.objects.waiting().filter(unanswered | Q(called_at__lt=now - CALL_LIFE))
    for code in old.values_list("code", flat=True):
        with transaction.atomic():
            room = rooms.find(code, lock=True)
            if room.duel.has_expired:
                is_missed = room.duel.is_calling
                starting.cancel(room, Duel.Reason.MISSED if is_missed else Duel.Reason.EXPIRED)
