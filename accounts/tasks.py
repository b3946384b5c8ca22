from datetime import timedelta

from celery.schedules import crontab

from config.celery import job

from . import outbox, removal


@job(crontab(minute="37"))
def clear_stale_guests() -> None:
    removal.clear_stale_guests()
    removal.clear_expired_sessions()


@job(timedelta(seconds=2))
def send_mail() -> None:
    outbox.send_due()
