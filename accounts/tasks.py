from datetime import timedelta

from celery.schedules import crontab

from config.celery import job

from . import invitations, outbox, removal
from .inbox import notices


@job(crontab(minute="37"))
def clear_stale_guests() -> None:
    removal.clear_stale_guests()
    removal.clear_expired_sessions()


@job(crontab(minute="27"))
def clear_old_notices() -> None:
    notices.clear_old()


@job(crontab(minute="47", hour="3"))
def clear_spent_invitations() -> None:
    invitations.clear_spent()


@job(timedelta(seconds=2))
def send_mail() -> None:
    outbox.send_due()
