"""A player's run of days on which they played a daily deal out, or did one of the day's quests."""

from datetime import date, datetime

from django.db.models.functions import Coalesce

from accounts.models import User

from ..days import DAY, GRACE, end_of, today
from ..engine.advice import is_played_out
from ..models import Game


def is_kept_by(game: Game, ended_at: datetime) -> bool:
    """A quest must be done on the player's own day. A daily deal may also be the day before's.

    A UTC day splits a local one, so someone who plays daily can still miss a deal.
    """
    if game.quest_day and game.status == Game.Status.WON:
        # A quest opens when its day begins anywhere, which may be the day before for this player.
        if ended_at < end_of(game.quest_day - DAY, game.player.zone):
            return False
        deadline = end_of(game.quest_day, game.player.zone)
    elif game.deal.day and game.is_played and is_played_out(game.position):
        deadline = end_of(game.deal.day + DAY)
    else:
        return False
    return game.created_at < deadline and ended_at < deadline + GRACE


def streak(player: User | None) -> int:
    """How many days running the player has kept. Today may be yet to come."""
    if player is None:
        return 0
    kept = player.games.standing().filter(keeps_streak=True)
    days = set(kept.values_list(Coalesce("quest_day", "deal__day"), flat=True))
    # Daily deals go by UTC's day and quests by the player's, and either may be the earlier.
    yesterday = min(today(), today(player.zone)) - DAY
    return max((_run_up_to(day, days) for day in days if day >= yesterday), default=0)


def _run_up_to(last: date, days: set[date]) -> int:
    length = 0
    while last - length * DAY in days:
        length += 1
    return length
