from datetime import timedelta

from config.celery import job

from . import making, tries


@job(timedelta(minutes=15))
def make_todays_quests() -> None:
    making.make_todays()


@job(timedelta(hours=1))
def close_overdue_tries() -> None:
    tries.close_overdue()
