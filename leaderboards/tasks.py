from datetime import timedelta

from celery.schedules import crontab

from config.celery import job

from .services import pending_results
from .services.rebuild import rebuild


@job(timedelta(seconds=5))
def count_missed_results() -> None:
    pending_results.catch_up()


@job(crontab(hour=3, minute=30))
def rebuild_rankings() -> None:
    """Put right whatever is wrong, and drop the high scores of days and weeks gone by."""
    rebuild()
