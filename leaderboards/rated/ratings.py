"""Keeping each rating in step with its player's games, in the order that they ended.

A game counts once it is over and the house has played it, whichever is later. As with the boards,
whoever changes a player's rows holds the lock on that player.
"""

from collections.abc import Collection
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Max, Q, QuerySet, Sum

from accounts.models import User
from games import engine, house, replays
from games.models import Game
from games.terms import Ending

from ..models import RatedGame, Rating
from . import scoring

_CHANGE = ("rating_before", "rating_after")
_STATE = ("rating", "deviation", "volatility", "rated_at", "games")
_change, _state = attrgetter(*_CHANGE), attrgetter(*_STATE)
#: Bounds the time for which a recount can keep a move waiting.
_ROWS_AT_ONCE = 100


def count(*, game_id: UUID) -> None:
    """Count a game if it is ready. It does no harm to be told early, twice or late."""
    _measure(RatedGame.objects.filter(pk=game_id))
    for owner in _ready().filter(pk=game_id).values_list("game__player", "game__variant"):
        if not _count_latest(game_id, *owner):
            _recount(*owner)


def refresh(*, player_ids: Collection[int]) -> None:
    """Work these players' ratings out afresh, from the results that are stored."""
    _measure(RatedGame.objects.filter(game__player__in=player_ids))
    ready = _ready().filter(game__player__in=player_ids).order_by()
    held = Rating.objects.filter(player__in=player_ids).values_list("player", "variant")
    for owner in {*ready.values_list("game__player", "game__variant").distinct(), *held}:
        _recount(*owner)


def _measure(rows: QuerySet[RatedGame]) -> None:
    """Note how far each finished game got. It reads their logs, so no lock is held."""
    ended = rows.filter(game__finished_at__isnull=False, progress=None)
    for game in Game.objects.filter(pk__in=ended.values("pk")).select_related("deal"):
        opening = engine.opening(game.rules, game.deal.cards)
        positions = [opening, *(position for _, position in replays.positions(game))]
        furthest = house.outcome(positions)
        is_left = game.ended_because == Ending.ABANDONED
        RatedGame.objects.filter(pk=game.pk).update(
            progress=furthest.progress,
            turned_up=furthest.turned_up,
            is_played_out=scoring.is_played_out(positions) and not is_left,
        )


def _ready() -> QuerySet[RatedGame]:
    rows = RatedGame.objects.filter(is_played=True, progress__isnull=False).select_related("game")
    return rows.defer("lines", "game__stored_position").order_by("game__finished_at", "pk")


@transaction.atomic
def _count_latest(game_id: UUID, player_id: int, variant: str) -> bool:
    """False if it belongs before a game that is counted already."""
    User(pk=player_id).lock()
    own = _ready().filter(game__player=player_id, game__variant=variant)
    row = own.filter(pk=game_id, rating_after=None).first()
    if row is None:
        return True
    if own.filter(game__finished_at__gte=row.game.finished_at).exclude(pk=game_id).exists():
        return False
    rating = _stored(player_id, variant)
    rating.add(row)
    row.save(update_fields=_CHANGE)
    _save(rating)
    return True


def _recount(player_id: int, variant: str) -> None:
    # Optimistic concurrency: a long history takes too long to work through under the lock.
    while not _try_recount(player_id, variant):
        pass


def _try_recount(player_id: int, variant: str) -> bool:
    """False if the player's results changed meanwhile."""
    own = _ready().filter(game__player=player_id, game__variant=variant)
    checksum, rating, wrong = _checksum(own), Rating(player_id=player_id, variant=variant), []
    for row in own.all():
        stored = _change(row)
        rating.add(row)
        if _change(row) != stored:
            wrong.append(row)
    if not wrong and _state(rating) == _state(_stored(player_id, variant)):
        return True
    for start in range(0, len(wrong) or 1, _ROWS_AT_ONCE):
        with transaction.atomic():
            User(pk=player_id).lock()
            if _checksum(own) != checksum:
                return False
            RatedGame.objects.bulk_update(wrong[start : start + _ROWS_AT_ONCE], _CHANGE)
            _save(rating)
    return True


def _checksum(rows: QuerySet[RatedGame]) -> dict[str, Any]:
    counts = Q(game__struck=False, game__outside_form=False)
    return rows.aggregate(
        rows=Count("pk"),
        latest=Max("game__finished_at"),
        counted=Count("pk", filter=counts),
        scored=Sum("game__score", filter=counts),
    )


def _stored(player_id: int, variant: str) -> Rating:
    found = Rating.objects.filter(player=player_id, variant=variant).first()
    return found or Rating(player_id=player_id, variant=variant)


def _save(rating: Rating) -> None:
    whose: dict[str, Any] = {"player_id": rating.player_id, "variant": rating.variant}
    if rating.games:
        Rating.objects.update_or_create(dict(zip(_STATE, _state(rating), strict=True)), **whose)
    else:
        Rating.objects.filter(**whose).delete()
