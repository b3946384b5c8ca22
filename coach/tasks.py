from datetime import timedelta

from django.conf import settings

from config.celery import job
from core.chores import chore
from core.jobs import SOLVER_QUEUE
from puzzles import stock

from . import exploring, questions

chore("coach.worker.puzzles.stocking.climb", is_due=stock.is_short)


@job(timedelta(minutes=5))
def clear_old_questions() -> None:
    questions.clear_old()
    exploring.clear_old()


if settings.SOLVER:

    @job(timedelta(seconds=1), queue=SOLVER_QUEUE)
    def do_the_solvers_work() -> None:
        # Imported late: every process reads this file, and only the solver's may load Numba.
        from .worker.loop import work

        work(seconds=2)
