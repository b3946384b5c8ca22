"""A solo game's clock, which runs from the first action for as long as a board is open.

An open board says so every few seconds, and says when it closes. If it falls silent instead, as
when a laptop's lid is shut, the clock stops at what was last heard.
"""

from datetime import datetime, timedelta
from typing import Literal
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User

from ..models import Game
from .access import locked_game

Event = Literal["open", "beat", "close"]

#: The most that one silence can add to the clock. An open board is heard three times as often.
LEASE = timedelta(seconds=30)
_MILLISECOND = timedelta(milliseconds=1)
FIELDS = ("milliseconds", "clock_at", "clock_running")


@transaction.atomic
def report(*, player: User | None, game_id: UUID, event: Event) -> Game:
    game = locked_game(player=player, game_id=game_id)
    if game.is_playing:
        now = timezone.now()
        if game.clock_at:
            advance(game, event, now)
        if event == "open":
            game.chosen_at = now  # So its table resumes it.
        game.save(update_fields=[*FIELDS, "chosen_at"])
    return game


def advance(game: Game, event: Event, now: datetime) -> None:
    """Bring the clock up to `now`. An action counts as a beat."""
    if game.starts_at:
        # A race's clock stops for nothing.
        game.milliseconds = max(now - game.starts_at, timedelta()) // _MILLISECOND
        return
    silence = max(now - (game.clock_at or now), timedelta())
    match event:
        case "beat":
            # This holds even after a close, since a beat shows that another tab was open.
            was_open = True
        case "close":
            was_open = game.clock_running
        case "open":
            was_open = game.clock_running and silence <= LEASE
    if was_open:
        game.milliseconds += min(silence, LEASE) // _MILLISECOND
    game.clock_at, game.clock_running = now, event != "close"
