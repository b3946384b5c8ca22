from datetime import timedelta

from celery.schedules import crontab
from django.conf import settings

from config import solving
from config.celery import job

from .coach import questions
from .services import daily, upkeep


@job(crontab(minute="17"))
def clear_untouched_games() -> None:
    upkeep.clear_untouched()


@job(timedelta(minutes=1))
def close_overdue_dailies() -> None:
    daily.close_overdue()


@job(timedelta(minutes=5))
def clear_old_questions() -> None:
    questions.clear_old()


if settings.SOLVER:

    @job(timedelta(seconds=1), queue=solving.QUEUE)
    def do_the_solvers_work() -> None:
        # Imported late: every process reads this file, and only the solver's may load Numba.
        from .coach.working import work

        work(seconds=2)
