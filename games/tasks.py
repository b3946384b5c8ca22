from datetime import timedelta

from celery.schedules import crontab

from config.celery import job

from .services import daily, strict, upkeep


@job(crontab(minute="17"))
def clear_untouched_games() -> None:
    upkeep.clear_untouched()


@job(timedelta(minutes=1))
def close_overdue_dailies() -> None:
    daily.close_overdue()


@job(timedelta(minutes=1))
def close_abandoned_strict_games() -> None:
    strict.close_abandoned()
