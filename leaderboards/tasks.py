from datetime import timedelta

from celery.schedules import crontab

from config.celery import job
from core.chores import chore

from .rated import playing
from .services import pending_results
from .services.rebuild import rebuild

_PLAY = "leaderboards.rated.playing.play_next"
chore(_PLAY, is_due=lambda: playing.awaited().exists(), is_awaited=True)
chore(_PLAY, is_due=lambda: playing.unplayed().exists())


@job(timedelta(seconds=5))
def count_missed_results() -> None:
    pending_results.catch_up()


@job(crontab(hour=3, minute=30))
def rebuild_rankings() -> None:
    """Put right whatever is wrong, and drop the high scores of days and weeks gone by."""
    rebuild()
