"""The process that solves: how it is set up, and how `serve` starts one when there is work."""

import gc
import logging
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import count
from threading import Thread

from django.conf import settings
from django.db import close_old_connections

from core import jobs
from core.children import python
from core.priority import give_way

logger = logging.getLogger(__name__)

#: Low enough never to delay a move, and not so low that a busy site starves the coach.
NICENESS = 10
_LONGEST_PAUSE, _POLL_SECONDS = 60, 0.5
#: The child ends after this many seconds without work. It holds more memory than the server does.
IDLE_SECONDS = 30
#: Noted in `core.jobs`, for the owner's page.
STARTED, CRASHED = "solver.started", "solver.crashed"


def become_solver() -> None:
    """Call this before Numba is imported."""
    os.environ.setdefault("NUMBA_CACHE_DIR", str(settings.DATA_DIR / "numba"))
    # The hint makes thousands of short-lived tuples, and at Python's 700 a quarter of its time
    # goes in looking through them.
    gc.set_threshold(50_000)
    give_way(NICENESS)
    jobs.note_finish(STARTED)


def keep_child(has_work: Callable[[int], bool]) -> None:
    """Start a child whenever `has_work`, which is told how often it has been asked in a row."""
    Thread(target=_run_children, args=[has_work], name="solver", daemon=True).start()


def end_with_parent() -> None:
    """The parent holds the other end of standard input, which closes however the parent dies."""

    def wait() -> None:
        while os.read(sys.stdin.fileno(), 1):
            pass
        os._exit(0)

    # Ctrl-C is for the parent.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait, daemon=True).start()


def work_until_idle(work: Callable[[], object]) -> None:
    """`work` says whether there was anything to do."""
    worked_at = time.monotonic()
    while time.monotonic() < worked_at + IDLE_SECONDS:
        while work():
            worked_at = time.monotonic()
        close_old_connections()
        time.sleep(_POLL_SECONDS)


def _wait_until(has_work: Callable[[int], bool]) -> None:
    for poll in count():
        with jobs.one_run("solver"):
            if has_work(poll):
                return
        time.sleep(_POLL_SECONDS)


def _run_children(has_work: Callable[[int], bool]) -> None:
    # The solver starts at once, so that a new release is compiled before its first question.
    if not settings.SOLVER:
        _wait_until(has_work)
    pause = 1
    while True:
        started = time.monotonic()
        with subprocess.Popen(**python("django", "solver_child"), stdin=subprocess.PIPE) as child:
            status = child.wait()
        if status == 0 or time.monotonic() - started > _LONGEST_PAUSE:
            pause = 1
        if status != 0:
            jobs.note_finish(CRASHED)
            logger.warning("The solver stopped with status %s, and rests for %s s.", status, pause)
            time.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
        _wait_until(has_work)
