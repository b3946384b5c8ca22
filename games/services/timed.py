"""Games that are played against the server's clock: those of duels and of races' rounds.

A player has one at a time. Whoever starts one holds the lobby's lock, and checks `under_way` first.
"""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from accounts.inbox import notices
from accounts.models import User

from ..models import OPEN_DEADLINE, Deal, Game, GameQuerySet
from ..terms import Ending, Kind
from . import dealing, play


class Started(NamedTuple):
    games: list[Game]
    starts_at: datetime
    ends_at: datetime


def start(
    players: Sequence[User],
    *,
    deal: Deal,
    kind: Kind,
    seconds: int,
    address: str,
    sealed_after: timedelta = timedelta(),
) -> Started:
    """Deal each player a game that begins after the countdown, and tell their open pages.

    The deal stays sealed for `sealed_after` beyond their deadline, if somebody is to play it later.
    """
    starts_at = timezone.now() + timedelta(seconds=settings.DUEL_COUNTDOWN_SECONDS)
    ends_at = starts_at + timedelta(seconds=seconds)
    deal.sealed_until = ends_at + sealed_after
    deal.save(update_fields=["sealed_until"])
    notices.changed(player.pk for player in players)
    fields = {"starts_at": starts_at, "ends_at": ends_at, "address": address}
    games = [dealing.start(player=player, deal=deal, kind=kind, **fields) for player in players]
    return Started(games, starts_at, ends_at)


def stop(games: Collection[Game], *, at: datetime, because: Ending) -> None:
    """End those of a contest's locked games that are still going on, and unseal its deal."""
    for game in games:
        play.stop(game, at=at, because=because)
    Deal.objects.filter(pk__in={game.deal_id for game in games}).update(sealed_until=None)


def unfinished() -> GameQuerySet:
    """With those that are out of time, but have not been stopped yet."""
    return Game.objects.with_terms(timed=True).filter(OPEN_DEADLINE)


def under_way() -> GameQuerySet:
    """A player who has one of these is in a contest."""
    return unfinished().filter(ends_at__gt=timezone.now())
