"""Seating players and dealing for them."""

from datetime import timedelta
from typing import cast

from django.conf import settings
from django.utils import timezone

from accounts.models import User
from games import engine
from games.models import Game
from games.services import dealing

from .. import inbox, presence
from ..models import VARIANT, Duel, Seat
from ..room import Room
from . import ratings


def open_room(*, host: User, **terms: object) -> Room:
    room = Room(Duel.objects.create(**terms), [])
    presence.arrive(seat(room, host).pk)
    return room


def seat(room: Room, player: User) -> Seat:
    taken = Seat(duel=room.duel, number=len(room.seats), player=player)
    if not (player.is_guest or room.is_computer(taken)):
        taken.rating, taken.deviation, _ = ratings.skill_of(player)
    taken.save()
    # A player who has moved on no longer wants the rematch that they asked for.
    player.seats.filter(wants_rematch=True).update(wants_rematch=False)
    room.seats.append(taken)
    return taken


def begin(room: Room, challenger: User, *, rated: bool) -> Room:
    """Fill the second seat and start the countdown. The caller holds the lobby and the duel."""
    duel, variant = room.duel, engine.VARIANTS[VARIANT]
    presence.arrive(seat(room, challenger).pk)
    duel.state = Duel.State.STARTED
    duel.rated = duel.rated and rated and all(each.rating is not None for each in room.seats)
    duel.starts_at = timezone.now() + timedelta(seconds=settings.DUEL_COUNTDOWN_SECONDS)
    duel.ends_at = duel.starts_at + timedelta(seconds=settings.DUEL_SECONDS)
    if duel.mode == Duel.Mode.COMPUTER:
        duel.computer_moves_at = duel.starts_at + timedelta(seconds=2)

    deal = dealing.make_contest_deal(variant, sealed_until=duel.ends_at)
    for each in room.seats:
        each.game = dealing.start(
            player=cast(User, each.player),
            deal=deal,
            kind=Game.Kind.RACE,
            starts_at=duel.starts_at,
            ends_at=duel.ends_at,
            address=duel.get_absolute_url(),
        )
        each.save(update_fields=["game"])
    room.changed()
    inbox.changed(duel)

    # Nobody may be paired with a stranger in the middle of this one.
    players = [each.player_id for each in room.seats]
    searches = Duel.objects.filter(state=Duel.State.WAITING, mode=Duel.Mode.ONLINE)
    for search in searches.filter(seats__player__in=players).select_for_update(of=["self"]):
        cancel(Room.of(search), Duel.Reason.WITHDRAWN)
    return room


def cancel(room: Room, reason: Duel.Reason) -> None:
    room.duel.state, room.duel.reason = Duel.State.CANCELLED, reason
    room.duel.finished_at = timezone.now()
    room.changed()
    inbox.changed(room.duel)
