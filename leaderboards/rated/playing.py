"""The house's games on strict deals. Only the solver's process, or the house's own, plays them.

A deal is queued as it is dealt, so that the house has mostly finished long before the person.
"""

import logging
from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games import engine, house
from games.engine import notation
from games.house_ratings import RATINGS
from games.models import Game

from ..models import PendingResult, RatedGame, Rival
from . import ratings

logger = logging.getLogger(__name__)

#: For this long after it is dealt, or ends, a game goes ahead of the solver's other work.
AWAITED_FOR = timedelta(minutes=5)
#: A claim that is this old was made by a process that has died.
LEASE = timedelta(seconds=30)
_AFTER_A_FAULT = timedelta(hours=1)
_MOST_COMPARED = 500


class _Interrupted(Exception):
    pass


def queue(game: Game) -> None:
    RatedGame.objects.update_or_create(
        game=game, defaults={"awaited_until": timezone.now() + AWAITED_FOR}
    )


def unplayed() -> QuerySet[RatedGame]:
    is_free = Q(claimed_until=None) | Q(claimed_until__lt=timezone.now())
    return RatedGame.objects.filter(is_free, is_played=False)


def has_work(poll: int) -> bool:
    return unplayed().exists()


def awaited() -> QuerySet[RatedGame]:
    return unplayed().filter(awaited_until__gt=timezone.now())


def play_next(should_stop: Callable[[], bool] = lambda: False) -> bool:
    """Play the most pressing deal, and say whether there was one."""
    if (key := _most_awaited() or _oldest()) is None:
        return False
    if unplayed().filter(pk=key).update(claimed_until=timezone.now() + LEASE):
        for game in Game.objects.filter(pk=key).select_related("deal"):
            _take_turn(game, should_stop)
    return True


def _most_awaited() -> Any:
    """A player who deals game after game waits behind those who have only one."""
    latest = awaited().order_by("-awaited_until")[:_MOST_COMPARED]
    rows = list(latest.values_list("pk", "game__player", "game__finished_at"))
    queued = Counter(player for _, player, _ in rows)
    return min(rows, key=lambda row: (queued[row[1]], row[2] is None))[0] if rows else None


def _oldest() -> Any:
    """In the order that they ended, so that each is added to a rating without a recount."""
    ordered = unplayed().order_by(F("game__finished_at").asc(nulls_last=True))
    return ordered.values_list("pk", flat=True).first()


def _take_turn(game: Game, should_stop: Callable[[], bool]) -> None:
    row = RatedGame.objects.filter(pk=game.pk, is_played=False)
    try:
        played = [_play(game, strength, should_stop) for strength in house.line_up(game.rules)]
    except _Interrupted:
        row.update(claimed_until=None)
        return
    except Exception:
        logger.exception("The house could not play the deal of game %s.", game.pk)
        row.update(claimed_until=timezone.now() + _AFTER_A_FAULT)
        return
    rivals = [rival._asdict() for rival, _ in played]
    lines = {rival.strength: line for rival, line in played}
    with transaction.atomic():
        if not row.update(is_played=True, stored_rivals=rivals, lines=lines):
            return
        pending = PendingResult.objects.create(player_id=game.player_id)
    ratings.count(game_id=game.pk)
    PendingResult.objects.filter(pk=pending.pk).delete()


def _play(
    game: Game, strength: house.Strength, should_stop: Callable[[], bool]
) -> tuple[Rival, str]:
    variant, deck = game.rules, game.deal.cards
    positions, plays = [engine.opening(variant, deck)], []
    for step in house.play(variant, deck, strength):
        if should_stop():
            raise _Interrupted
        positions.append(step.position)
        plays.append(notation.write_action(step.play))
    rating = RATINGS[variant.slug][strength]
    return Rival(strength, rating, *house.outcome(positions)), " ".join(plays)
