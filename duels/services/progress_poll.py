"""Showing each player how the other is getting on, between the moves that send a signal.

A move tells its duel only of a finished run. For the rest, a job reads the games' rows.
"""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from django.core.cache import cache

from core import realtime
from games import engine
from games.engine import notation

from ..models import Duel, Seat
from ..room import group_of
from . import results

_SENT_KEY, _SENT_LIFE = "duels-turned-up", 60


class Figures(NamedTuple):
    cleared: int
    turned_up: int


def follow_games() -> None:
    """One query for all duels. Cards turned up go straight to the sockets, and are not stored."""
    seats = Seat.objects.filter(duel__state=Duel.State.STARTED, game__isnull=False)
    rows = seats.order_by().values_list(
        "duel", "duel__code", "number", "progress", "game__variant", "game__stored_position"
    )
    turned_up: dict[int, list[int]] = defaultdict(lambda: [0, 0])
    behind = set()
    for duel_id, code, number, progress, variant, stored in rows:
        figures = _figures(variant, stored)
        turned_up[duel_id][number] = figures.turned_up
        if figures.cleared != (progress[-1][1] if progress else 0):
            behind.add(code)
    for code in behind:
        results.catch_up(code)
    if not turned_up:
        return
    sent = cache.get(_SENT_KEY, {})
    for duel_id, counts in turned_up.items():
        if counts != sent.get(duel_id, [0, 0]):
            realtime.send(group_of(duel_id), {"type": "cards.turned", "counts": counts})
    cache.set(_SENT_KEY, dict(turned_up), _SENT_LIFE)


@lru_cache(maxsize=4096)
def _figures(variant: str, stored_position: str) -> Figures:
    position = notation.read_position(engine.VARIANTS[variant], stored_position)
    return Figures(position.progress, position.turned_up)
