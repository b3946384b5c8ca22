"""A player's run of days on which they played a daily deal out."""

from datetime import datetime

from accounts.models import User

from ..days import DAY, GRACE, end_of, today
from ..models import Game


def is_in_time(game: Game, ended_at: datetime) -> bool:
    """Whether it is on the daily deal of the day that it began, or of the day before.

    A UTC day splits a local one, so someone who plays daily can still miss a deal.
    """
    if game.deal.day is None:
        return False
    deadline = end_of(game.deal.day + DAY)
    return game.created_at < deadline and ended_at < deadline + GRACE


def streak(player: User | None) -> int:
    """How many days running the player has kept. Today may be yet to come."""
    if player is None:
        return 0
    kept = player.games.standing().filter(keeps_streak=True)
    days = set(kept.values_list("deal__day", flat=True))
    last = today() if today() in days else today() - DAY
    length = 0
    while last - length * DAY in days:
        length += 1
    return length
