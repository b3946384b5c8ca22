from celery.schedules import crontab

from config.celery import job

from . import choosing


@job(crontab(minute="41", hour="3"))
def clear_untouched_attempts() -> None:
    choosing.clear_untouched()
