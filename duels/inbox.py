"""What duels put in the inbox: challenges, and calls to duels that a player has agreed to."""

from typing import Any

from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from accounts import inbox
from accounts.inbox import notices
from accounts.models import Notice, User
from core.templatetags.pages import duration
from games import engine
from games.translating import variant_name

from . import presence
from .models import INVITATION_LIFE, Duel, Seat
from .room import Room

#: In the socket's message.
MOST_CALLS = 3


def changed(room: Room) -> None:
    """A duel has at most one notice at a time, for whoever it is waiting for."""
    duel, key = room.duel, f"duel:{room.duel.pk}"
    if duel.reason in {Duel.Reason.EXPIRED, Duel.Reason.MISSED}:
        _keep_if_unread(room, key)
    inbox.withdraw(key)
    if waiting := _waiting_for(room):
        kind, player_id, sender = waiting
        params = {
            "code": duel.code,
            "from": None if sender.is_guest else sender.username,
            "has_profile": bool(_profile_of(sender)),
            "rated": duel.rated,
            "variant": duel.variant,
            "seconds": duel.length,
        }
        inbox.notify([player_id], kind, key=key, url=duel.get_absolute_url(), params=params)
    # Their `under_way` may have changed.
    notices.changed(
        seat.player_id for seat in room.seats if seat.player_id and not room.is_computer(seat)
    )


def forget_missed(sender: User, *, players: list[User] | None = None) -> None:
    inbox.withdraw(f"missed:{sender.pk}", players=players)


def _waiting_for(room: Room) -> tuple[str, int, User] | None:
    """The kind of notice, who gets it, and who it is from."""
    duel = room.duel
    if duel.is_calling and duel.called_seat is not None:
        called, caller = room.seats[duel.called_seat], room.seats[1 - duel.called_seat]
        if called.player_id and caller.player:
            return "call", called.player_id, caller.player
    elif duel.state == Duel.State.WAITING and duel.invited_id and (host := room.seats[0].player):
        return "challenge", duel.invited_id, host
    return None


def _keep_if_unread(room: Room, key: str) -> None:
    """A challenge or call that runs out unseen leaves word that it came: one for each sender."""
    for notice in Notice.objects.filter(key=key, read_at=None):
        others = (seat.player for seat in room.seats if seat.player_id != notice.player_id)
        if sender := next(others, None):
            missed, name = f"missed:{sender.pk}", None if sender.is_guest else sender.username
            url = reverse("duels")
            if _profile_of(sender):
                url = f"{reverse('find-players')}?{urlencode({'q': sender.username})}"
            inbox.withdraw(missed, players=[notice.player_id])
            inbox.notify(
                [notice.player_id], "missed_duel", key=missed, url=url, params={"from": name}
            )


def _terms(params: dict[str, Any]) -> dict[str, str]:
    return {
        "name": params["from"],
        "game": variant_name(engine.VARIANTS[params["variant"]]),
        "time_limit": duration(params["seconds"]),
    }


@inbox.wording("challenge", buttons="duels/parts/challenge_buttons.html")
def _challenge(params: dict[str, Any]) -> str:
    if params["rated"]:
        sentence = _("%(name)s challenges you to a rated duel: %(game)s, %(time_limit)s.")
    else:
        sentence = _("%(name)s challenges you to an unrated duel: %(game)s, %(time_limit)s.")
    return sentence % _terms(params)


@inbox.wording("call", buttons="duels/parts/call_buttons.html")
def _call(params: dict[str, Any]) -> str:
    if params["from"] is None:
        return _("Your opponent is ready for your duel. It starts when you are both there.")
    return _("%(name)s is ready for your duel. It starts when you are both there.") % _terms(params)


@inbox.wording("missed_duel")
def _missed(params: dict[str, Any]) -> str:
    if params["from"] is None:
        return _("Your opponent came for your duel while you were away. Nobody has won or lost.")
    return _("%(name)s wanted a duel while you were away.") % {"name": params["from"]}


@inbox.listen_when
def may_be_called(guest_id: int) -> bool:
    """Nobody can challenge a guest out of the blue."""
    is_live = Q(duel__state__in=[Duel.State.WAITING, Duel.State.STARTED])
    wants_rematch = Q(wants_rematch=True, duel__finished_at__gt=timezone.now() - INVITATION_LIFE)
    return Seat.objects.filter(is_live | wants_rematch, player=guest_id).exists()


@inbox.live_fields
def view(player: User) -> dict[str, Any]:
    """Reading it also counts the player as online."""
    presence.note_online(player.pk)
    own = Duel.objects.filter(seats__player=player)
    called = Duel.objects.waiting().filter(seats__player=player, seats__number=F("called_seat"))
    callers = Seat.objects.filter(duel__in=called).exclude(player=player)
    return {
        "calls": [
            _entry(caller)
            for caller in callers.select_related("duel", "player").order_by("pk")[:MOST_CALLS]
        ],
        "under_way": own.under_way().values_list("code", flat=True).first(),
    }


def _entry(sender: Seat) -> dict[str, Any]:
    duel = sender.duel
    terms = {"rated": duel.rated, "variant": duel.variant, "seconds": duel.length}
    return {"code": duel.code, "from": sender.name, **terms}


def _profile_of(player: User | None) -> str | None:
    if player is None or player.is_guest or player.profile_hidden or not player.is_active:
        return None
    return reverse("profile", args=[player.username])
