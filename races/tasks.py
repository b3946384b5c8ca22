from datetime import timedelta

from celery.schedules import crontab

from config.celery import job

from .services import rooms, rounds


@job(timedelta(seconds=2))
def close_rounds() -> None:
    rounds.close_those_over()
    rounds.start_those_due()


@job(crontab(minute="53", hour="3"))
def clear_old_rooms() -> None:
    rooms.clear_old()
