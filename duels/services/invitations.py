"""Duels between people who choose each other: by link, by challenge, or by rematch."""

from datetime import timedelta
from typing import cast

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User

from .. import inbox, presence
from ..models import CALL_LIFE, INVITATION_LIFE, RECORDING_LIFE, Duel, Terms
from ..room import Room
from . import blocks, recorded, results, rooms, starting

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
    *, player: User, opponent: User | None, rated: bool, terms: Terms, is_recorded: bool
) -> Room:
    """An invitation for whoever has its link, or a challenge to one opponent."""
    rooms.lock_lobby()
    rated = rated and terms.are_usual and not player.is_guest
    fields = {
        "mode": Duel.Mode.FRIEND,
        "invited": opponent,
        "unrated_because": "" if terms.are_usual else Duel.Unrated.TERMS,
        **terms._asdict(),
    }
    if opponent:
        _check_challenge(player, opponent)
    if is_recorded:
        return recorded.record(player=player, rated=rated, **fields)
    waiting = Duel.objects.waiting().filter(
        mode=Duel.Mode.FRIEND, recorded=False, seats__player=player, seats__number=0
    )
    sent = waiting.filter(invited=opponent).first() if opponent else None
    if sent and (room := _renew(sent.code, rated=rated, terms=terms)):
        return room
    for oldest in waiting.order_by("-created_at")[MOST_WAITING - 1 :]:
        starting.cancel_if_waiting(oldest.code, Duel.Reason.EXPIRED)
    room = starting.open_room(host=player, rated=rated, **fields)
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
    _refuse_if_declined(player, opponent)


def _refuse_if_declined(player: User, opponent: User) -> None:
    declined = opponent.challenges.filter(reason=Duel.Reason.DECLINED, seats__player=player)
    if declined.filter(finished_at__gt=timezone.now() - DECLINE_PAUSE).exists():
        minutes = DECLINE_PAUSE // timedelta(minutes=1)
        detail = ngettext(
            "That player declined your last challenge. You can send another %(minutes)s "
            "minute after that, and they can challenge you at any time.",
            "That player declined your last challenge. You can send another %(minutes)s "
            "minutes after that, and they can challenge you at any time.",
            minutes,
        )
        raise rooms.refusal("declined", detail % {"minutes": minutes})


def why_not(room: Room, player: User | None) -> tuple[str, str] | None:
    """Why someone outside a duel cannot take its second seat, as a code and a sentence."""
    duel, host = room.duel, room.seats[0].player
    if len(room.seats) == 2 and duel.state != Duel.State.CANCELLED:
        return "taken", _("This duel is taken: it already has its two players.")
    is_open = duel.is_first_half or (duel.state == Duel.State.WAITING and not duel.has_expired)
    if not (is_open and host) or (duel.recorded and not (host.is_active and room.seats[0].game)):
        return "expired", _("This invitation has expired or been withdrawn. Ask for a new link.")
    is_for_them = duel.invited == player if duel.invited_id else duel.mode == Duel.Mode.FRIEND
    if not is_for_them or (player and blocks.between(player, host)):
        return "not_for_you", _("This invitation is for another player.")
    if duel.is_first_half:
        return "not_ready", _("Your opponent is still playing their half. Come back in a while.")
    return None


@transaction.atomic
def join(*, player: User, code: str, rated: bool = False) -> Room:
    """Take the second seat. It is rated only if both ask. Asking again counts as being there."""
    rooms.lock_lobby()
    room = rooms.find(code, lock=True)
    if seat := room.seat_of(player):
        return starting.attend(room, seat)
    if room.duel.is_first_half:
        room = results.settle(code)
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
    # A recording whose cards have been seen stays on offer, or only good ones would be left.
    if room.duel.status in {"waiting", "countdown"} and not room.duel.offered_at:
        starting.cancel(room, Duel.Reason.WITHDRAWN)
    return room


@transaction.atomic
def rematch(*, player: User | None, code: str) -> Room:
    """Ask for a rematch. Gives the new duel once both have asked, and the old one until then.

    After a recorded duel, whoever asks first plays their half at once.
    """
    rooms.lock_lobby()
    room, seat = rooms.seated(player=player, code=code, lock=True)
    duel, first, second = room.duel, room.seats[0].player, room.seats[-1].player
    asker = cast(User, player)
    if duel.successor and duel.successor.state != Duel.State.CANCELLED:
        return join(player=asker, code=duel.successor.code, rated=True)
    if duel.state != Duel.State.FINISHED:
        raise rooms.refusal("not_over", _("A rematch can be asked for once this duel is over."))
    if first is None or second is None or blocks.between(first, second):
        raise rooms.refusal("unavailable", _("That player is not taking a rematch."))
    starting.refuse_if_busy(asker)
    rated = duel.rated or duel.mode == Duel.Mode.ONLINE or duel.unrated_because in _WAS_AGREED
    if duel.recorded:
        return _record_rematch(duel, asker, (second, first)[seat.number], rated=rated)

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


def _record_rematch(duel: Duel, player: User, opponent: User, *, rated: bool) -> Room:
    if not opponent.is_active:
        raise rooms.refusal("unavailable", _("That player is not taking a rematch."))
    _refuse_if_declined(player, opponent)
    again = recorded.record(
        player=player, rated=rated, mode=duel.mode, invited=opponent, **duel.terms._asdict()
    )
    duel.successor = again.duel
    duel.save(update_fields=["successor"])
    return again


def expire() -> None:
    now = timezone.now()
    unanswered = Q(called_at=None, recorded=False, created_at__lt=now - INVITATION_LIFE)
    is_old = unanswered | Q(called_at__lt=now - CALL_LIFE) | Q(offered_at__lt=now - RECORDING_LIFE)
    for code in Duel.objects.waiting().filter(is_old).values_list("code", flat=True):
        starting.expire_if_due(code)
