from datetime import timedelta

from django.conf import settings

from config.celery import job
from core.jobs import SOLVER_QUEUE

from . import questions


@job(timedelta(minutes=5), name="games.tasks.clear_old_questions")
def clear_old_questions() -> None:
    questions.clear_old()


if settings.SOLVER:

    @job(timedelta(seconds=1), queue=SOLVER_QUEUE, name="games.tasks.do_the_solvers_work")
    def do_the_solvers_work() -> None:
        # Imported late: every process reads this file, and only the solver's may load Numba.
        from .worker.loop import work

        work(seconds=2)
