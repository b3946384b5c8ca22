from celery.schedules import crontab

from config.celery import job

from .services.rebuild import rebuild


@job(crontab(hour=3, minute=30))
def rebuild_rankings() -> None:
    """Count any result that was missed, and drop the high scores of days and weeks gone by."""
    rebuild()
