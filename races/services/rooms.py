"""Making, finding and clearing rooms, and who is their host."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, Q
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts.models import User
from core.api.errors import Problem
from core.text import one_line
from duels.services.rooms import refusal
from games import engine
from games.services import pool

from .. import nicknames
from ..models import (
    LONGEST_ROUND,
    LONGEST_TITLE,
    MOST_ROUNDS,
    SHORTEST_ROUND,
    Race,
    RaceQuerySet,
    Racer,
    RaceTerms,
)

#: How many rooms that nobody else has entered one player may have. One more deletes the oldest.
MOST_EMPTY = 10
#: How long a room is kept after the last thing that happened in it: if no round was ever dealt
#: there, and otherwise.
UNUSED_LIFE, USED_LIFE = timedelta(days=7), timedelta(days=90)
#: How often a racer's presence is written down.
HEARTBEAT = timedelta(seconds=15)

_UNUSED = Q(state=Race.State.WAITING, series=1)


class NoSuchRace(Problem, Http404):
    def __init__(self) -> None:
        super().__init__(404, "not_found", _("There is no such race. Check the link or the code."))


@transaction.atomic
def create(
    *,
    host: User,
    variant: str,
    seconds: int,
    rounds: int,
    aids: bool = False,
    easy: bool = False,
    title: str = "",
    name: str = "",
) -> Race:
    """A room with its host in the first seat. `name` is the nickname of a host who is a guest."""
    is_in_range = SHORTEST_ROUND <= seconds <= LONGEST_ROUND and 1 <= rounds <= MOST_ROUNDS
    if variant not in engine.VARIANTS or not is_in_range:
        raise ValueError(f"A race cannot be {rounds} rounds of {seconds} seconds at {variant}.")
    nickname = nicknames.checked(name or pgettext("nickname", "Host")) if host.is_guest else ""
    empty = Race.objects.filter(_UNUSED, set_for=None, seats_given=1, racers__player=host)
    for oldest in empty.order_by("-pk")[MOST_EMPTY - 1 :]:
        oldest.delete()
    race = Race.objects.create(
        title=one_line(title)[:LONGEST_TITLE],
        variant=variant,
        seconds=seconds,
        rounds=rounds,
        aids=aids,
        easy=easy,
        seats_given=1,
    )
    race.racers.create(player=host, number=1, nickname=nickname)
    order_deals(race)
    return race


def create_for(moment: datetime, **terms: Any) -> Race:
    """An empty room, whose first round starts by itself if that moment is still to come."""
    race = Race.objects.create(set_for=moment, on_timer=moment > timezone.now(), **terms)
    order_deals(race)
    return race


def order_deals(terms: RaceTerms) -> None:
    """Only a third of the pool is easy, so have the solver stock more of this game."""
    if terms.easy:
        pool.note_use(terms.rules)


@transaction.atomic
def change_terms(*, player: User | None, code: str, hold: bool = False, **terms: Any) -> None:
    """`hold` stops a race that was set for a time from starting by itself."""
    race = hosted(player=player, code=code)
    if race.state != Race.State.WAITING:
        raise refusal("started", _("A race can be changed only before its first round."))
    for name, value in terms.items():
        setattr(race, name, value)
    race.on_timer &= not hold
    race.changed()
    order_deals(race)


def find(code: str, *, lock: bool = False) -> Race:
    races = Race.objects.select_for_update(no_key=True) if lock else Race.objects.all()
    if race := races.filter(code=code.lower()).first():
        return race
    raise NoSuchRace


def host_of(race: Race, seated: Sequence[Racer]) -> Racer | None:
    """The first in line who is not away, so a host who returns is host again.

    Coming early to a race that is set for a time does not give anybody the power to start it.
    """
    if race.on_timer:
        seated = [racer for racer in seated if racer.appointed]
    return next((racer for racer in seated if not racer.is_away), seated[0] if seated else None)


def hosted(*, player: User | None, code: str) -> Race:
    """The room, locked, if this player is its host."""
    race = find(code, lock=True)
    attend(race.pk, [player.pk] if player else [])
    host = host_of(race, list(race.racers.seated()))
    if not (player and host and host.player_id == player.pk):
        raise refusal("not_host", _("Only the host can do that."))
    return race


def attend(race_id: int, player_ids: Collection[int]) -> None:
    """Note that these players are there. It writes only if that has not been noted lately."""
    now = timezone.now()
    due = Racer.objects.filter(
        race=race_id, player__in=player_ids, state=Racer.State.SEATED, seen_at__lte=now - HEARTBEAT
    )
    if player_ids and due.exists():
        due.update(seen_at=now)


@transaction.atomic
def lock(*, player: User | None, code: str, locked: bool) -> None:
    """Close the room to newcomers, or open it again."""
    race = hosted(player=player, code=code)
    if race.locked != locked:
        race.locked = locked
        race.changed()


def mark_changed(races: RaceQuerySet) -> None:
    """For a change that was made outside these rooms, such as a ban."""
    races.update(version=F("version") + 1)


def clear_old() -> None:
    """The games stay in their players' histories."""
    now = timezone.now()
    is_old = (_UNUSED & Q(active_at__lt=now - UNUSED_LIFE)) | Q(active_at__lt=now - USED_LIFE)
    is_old &= Q(is_kept=False)
    for pk in list(Race.objects.filter(is_old).values_list("pk", flat=True)):
        # One room to a transaction, and checked again in case somebody has come back to it.
        Race.objects.filter(is_old, pk=pk).delete()
