from celery.schedules import crontab

from config.celery import job

from .services import upkeep


@job(crontab(minute="17"))
def clear_untouched_games() -> None:
    upkeep.clear_untouched()
