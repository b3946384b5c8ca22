"""The queue for playing whoever is online. A search is a waiting duel with one seat."""

from datetime import datetime, timedelta
from itertools import combinations
from typing import cast

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from core import glicko
from games.services import timed

from .. import presence
from ..models import Duel, Seat
from ..room import Room
from . import blocks, rooms, starting

#: Two players are paired if their ratings differ by no more than this, plus so much for each
#: second that the earlier of them has waited.
NEAR, WIDENING = 100, 50
#: A search is given up once it is this old and its player is not there.
ABANDONED_AFTER = timedelta(seconds=30)


@transaction.atomic
def search(*, player: User) -> Room:
    """Join the queue, and be paired at once if anybody in it is near enough."""
    rooms.lock_lobby()
    room = _current(player) or starting.open_room(host=player, mode=Duel.Mode.ONLINE, rated=True)
    if room.duel.state == Duel.State.WAITING:
        presence.arrive(room.seats[0].pk)
        _pair(_queue())
    return rooms.find(room.duel.code)


def _current(player: User) -> Room | None:
    """The search or online duel that the player is already in."""
    playing = player.seats.filter(game__in=timed.under_way())
    if online := playing.filter(duel__mode=Duel.Mode.ONLINE).first():
        return Room.of(online.duel)
    starting.refuse_if_busy(player)
    search = Duel.objects.searches().filter(seats__player=player).first()
    return Room.of(search) if search else None


def pair_waiting() -> None:
    """Pair the players whose ranges have widened to meet, and drop those who have gone."""
    if not Duel.objects.searches().exists():
        return
    with transaction.atomic():
        rooms.lock_lobby()
        _pair(_queue(drop_absent=presence.keep_watch()))


def _queue(*, drop_absent: bool = False) -> list[Seat]:
    """Who is searching and still there, longest wait first."""
    searches = Seat.objects.filter(
        duel__state=Duel.State.WAITING,
        duel__mode=Duel.Mode.ONLINE,
        duel__called_at=None,
        duel__recorded=False,
    )
    locked = searches.select_related("duel", "player").select_for_update(of=["duel"], no_key=True)
    seats = list(locked.order_by("duel__created_at"))
    here = presence.present(seat.pk for seat in seats if seat.player and seat.player.is_active)
    for seat in seats if drop_absent else ():
        if seat.pk not in here and seat.duel.created_at < timezone.now() - ABANDONED_AFTER:
            starting.cancel(Room(seat.duel, [seat]), Duel.Reason.EXPIRED)
    return [seat for seat in seats if seat.pk in here]


def _pair(queue: list[Seat]) -> None:
    """Nearest ratings first. The queue stays short, since those who can be paired leave it."""
    now, blocked = timezone.now(), blocks.among([seat.player_id for seat in queue])
    unpaired = set(queue)
    for first, second in sorted(combinations(queue, 2), key=lambda pair: _gap(*pair)):
        is_allowed = frozenset([first.player_id, second.player_id]) not in blocked
        is_allowed = is_allowed and _is_bot(first) == _is_bot(second)
        if is_allowed and {first, second} <= unpaired and _gap(first, second) <= _reach(first, now):
            unpaired -= {first, second}
            _join(first, second)


def _join(first: Seat, second: Seat) -> None:
    given_up = second.duel
    given_up.state, given_up.reason = Duel.State.CANCELLED, Duel.Reason.PAIRED
    given_up.successor = first.duel
    Room(given_up, [second]).changed()
    starting.begin(Room(first.duel, [first]), cast(User, second.player))


def _is_bot(seat: Seat) -> bool:
    return cast(User, seat.player).is_bot


def _gap(one: Seat, another: Seat) -> float:
    return abs((one.rating or glicko.NEWCOMER.rating) - (another.rating or glicko.NEWCOMER.rating))


def _reach(seat: Seat, now: datetime) -> float:
    return NEAR + WIDENING * (now - seat.duel.created_at).total_seconds()
