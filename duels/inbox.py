"""What duels put in the inbox: challenges, rematches, calls, and recorded duels' news."""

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
from games.services import timed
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
            "has_profile": sender.has_profile,
            "rated": duel.rated,
            "variant": duel.variant,
            "seconds": duel.length,
        }
        # A challenge or a call goes when its duel expires. A finished duel never does.
        until = timezone.now() + INVITATION_LIFE if kind == "rematch" else None
        url = duel.get_absolute_url()
        inbox.notify([player_id], kind, key=key, url=url, params=params, expires_at=until)
    if duel.recorded:
        _tell_outcome(room)
    # Their `under_way` may have changed.
    notices.changed(
        seat.player_id for seat in room.seats if seat.player_id and not room.is_computer(seat)
    )


def forget_missed(sender: User, *, players: list[User] | None = None) -> None:
    inbox.withdraw(f"missed:{sender.pk}", players=players)


def withdraw_rematches(player: User) -> None:
    offers = player.seats.filter(wants_rematch=True)
    for key in offers.values_list("duel", flat=True):
        inbox.withdraw(f"duel:{key}")
    offers.update(wants_rematch=False)


def forget(sender: User) -> None:
    """For a player whose name may no longer be shown."""
    forget_missed(sender)
    withdraw_rematches(sender)
    for notice in Notice.objects.filter(key__startswith=f"result:{sender.pk}:"):
        notice.params["from"] = None
        notice.save(update_fields=["params"])


def _waiting_for(room: Room) -> tuple[str, int, User] | None:
    """The kind of notice, who gets it, and who it is from."""
    duel = room.duel
    if duel.is_calling and duel.called_seat is not None:
        called, caller = room.seats[duel.called_seat], room.seats[1 - duel.called_seat]
        if called.player_id and caller.player:
            return "call", called.player_id, caller.player
    elif duel.state == Duel.State.WAITING and duel.invited_id and (host := room.seats[0].player):
        if not duel.recorded:
            return "challenge", duel.invited_id, host
        if duel.invited and Duel.objects.turns_of(duel.invited).filter(pk=duel.pk).exists():
            return "turn", duel.invited_id, host
    for seat in room.seats:
        if seat.wants_rematch and seat.player and (asked := room.seats[1 - seat.number].player_id):
            return "rematch", asked, seat.player
    return None


def _tell_outcome(room: Room) -> None:
    """The players of a recorded duel may not be there to see how it ends."""
    duel = room.duel
    is_lapsed = duel.state == Duel.State.CANCELLED and room.seats[0].game_id
    for seat in room.seats if duel.state == Duel.State.FINISHED or is_lapsed else ():
        other = room.across_from(seat)
        sender = other.player if other else duel.invited
        is_named = sender and sender.is_active and not sender.is_guest
        inbox.notify(
            [seat.player_id] if seat.player_id else [],
            "duel_result",
            key=f"result:{sender.pk if sender else 0}:{duel.pk}",
            url=duel.get_absolute_url(),
            params={
                "from": sender.username if sender and is_named else None,
                "result": seat.result,
            },
        )


def _keep_if_unread(room: Room, key: str) -> None:
    """A challenge or call that runs out unseen leaves word that it came: one for each sender."""
    for notice in Notice.objects.filter(key=key, read_at=None):
        others = (seat.player for seat in room.seats if seat.player_id != notice.player_id)
        if sender := next(others, None):
            missed, name = f"missed:{sender.pk}", None if sender.is_guest else sender.username
            url = reverse("duels")
            if sender.has_profile:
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


@inbox.wording("turn", buttons="duels/parts/challenge_buttons.html")
def _turn(params: dict[str, Any]) -> str:
    if params["rated"]:
        sentence = _("Your turn against %(name)s in a rated duel: %(game)s, %(time_limit)s.")
    else:
        sentence = _("Your turn against %(name)s in an unrated duel: %(game)s, %(time_limit)s.")
    return sentence % (_terms(params) | {"name": params["from"] or _("Guest")})


@inbox.wording("duel_result")
def _result(params: dict[str, Any]) -> str:
    named, unnamed = {
        "won": (_("You won your duel with %(name)s."), _("You won your recorded duel.")),
        "lost": (_("You lost your duel with %(name)s."), _("You lost your recorded duel.")),
        "draw": (_("You drew your duel with %(name)s."), _("You drew your recorded duel.")),
        "": (
            _("Your duel with %(name)s ended with no result."),
            _("Your recorded duel ended with no result."),
        ),
    }[params["result"]]
    return named % {"name": params["from"]} if params["from"] else unnamed


@inbox.wording("call", buttons="duels/parts/call_buttons.html")
def _call(params: dict[str, Any]) -> str:
    if params["from"] is None:
        return _("Your opponent is ready for your duel. It starts when you are both there.")
    return _("%(name)s is ready for your duel. It starts when you are both there.") % _terms(params)


@inbox.wording("rematch", buttons="duels/parts/rematch_buttons.html")
def _rematch(params: dict[str, Any]) -> str:
    if params["from"] is None:
        return _("Your opponent would like a rematch.")
    return _("%(name)s would like a rematch.") % {"name": params["from"]}


@inbox.wording("missed_duel")
def _missed(params: dict[str, Any]) -> str:
    if params["from"] is None:
        return _("Your opponent came for your duel while you were away. Nobody has won or lost.")
    return _("%(name)s wanted a duel while you were away.") % {"name": params["from"]}


@inbox.listen_when
def may_be_called(guest_id: int) -> bool:
    """Nobody can challenge a guest out of the blue."""
    is_live = Q(duel__state__in=[Duel.State.WAITING, Duel.State.STARTED]) | Q(wants_rematch=True)
    lately = timezone.now() - INVITATION_LIFE
    may_go_on = Q(duel__state=Duel.State.FINISHED, duel__finished_at__gt=lately, duel__strength="")
    return Seat.objects.filter(is_live | may_go_on, player=guest_id).exists()


def contest_of(player: User) -> dict[str, Any] | None:
    """The duel or round that the player is in: their `game`, its `url`, and a `duel`'s code."""
    games = timed.under_way().filter(player=player)
    if found := games.values_list("pk", "address", "seat__duel__code").first():
        return {"game": str(found[0]), "url": found[1], "duel": found[2]}
    return None


@inbox.live_fields
def view(player: User) -> dict[str, Any]:
    """Reading it also counts the player as online."""
    presence.note_online(player.pk)
    contest = contest_of(player)
    called = Duel.objects.waiting().filter(seats__player=player, seats__number=F("called_seat"))
    callers = Seat.objects.filter(duel__in=called).exclude(player=player)
    return {
        "calls": [
            _entry(caller)
            for caller in callers.select_related("duel", "player").order_by("pk")[:MOST_CALLS]
        ],
        "under_way": contest and contest["duel"],
        "contest": contest,
    }


def _entry(sender: Seat) -> dict[str, Any]:
    duel = sender.duel
    terms = {"rated": duel.rated, "variant": duel.variant, "seconds": duel.length}
    return {"code": duel.code, "from": sender.name, **terms}
