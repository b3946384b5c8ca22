"""The first game of a recorded duel, as the second player's clock uncovers it."""

from bisect import bisect_right
from datetime import datetime
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from games import replays
from games.models import Game


class Step(NamedTuple):
    seconds: float = 0
    cleared: int = 0
    turned_up: int = 0
    is_won: bool = False


@lru_cache(maxsize=256)
def steps(game_id: UUID) -> list[Step]:
    """Each change in a finished game's counts. Remembered, since its log will not change."""
    found = [Step()]
    # A game goes with its player's account.
    if game := Game.objects.select_related("deal").filter(pk=game_id).first():
        for seconds, position in replays.positions(game):
            step = Step(seconds, position.progress, position.turned_up, position.is_won)
            if step[1:] != found[-1][1:]:
                found.append(step)
    return found


def reached(game_id: UUID | None, starts_at: datetime | None) -> Step:
    """Where the recording stands for a player whose own game starts at `starts_at`."""
    if not (game_id and starts_at) or (now := timezone.now()) < starts_at:
        return Step()
    known, elapsed = steps(game_id), (now - starts_at).total_seconds()
    return known[bisect_right(known, elapsed, key=lambda step: step.seconds) - 1]


def progress(game_id: UUID) -> list[list[float]]:
    """In the form of `Seat.progress`."""
    known = steps(game_id)
    return [
        [round(step.seconds, 1), step.cleared]
        for before, step in pairwise(known)
        if step.cleared != before.cleared
    ]
