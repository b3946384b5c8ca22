"""The solver's round of work. It finds all of it in the database, so a crash loses none."""

from time import monotonic

from django.core.cache import cache

from games import solver

from . import answering, stocking

#: With nothing to stock, the pool is counted again after this long.
_FULL_SECONDS = 3
_POLL_SECONDS = 0.2


def work(*, seconds: float) -> None:
    """Work until nothing is left, starting nothing new after `seconds`. Players come first."""
    # Before any claim is made: compiling outlasts a lease.
    solver.warm_up()
    deadline = monotonic() + seconds
    while monotonic() < deadline and (answering.do_next() or _stock()):
        pass


def _stock() -> bool:
    if cache.get("pool-is-full"):
        return False
    if stocking.do_next(should_stop=_QuestionPoller()):
        return True
    cache.set("pool-is-full", True, _FULL_SECONDS)
    return False


class _QuestionPoller:
    """Whether a question is waiting. A search asks very often, so the query is throttled."""

    def __init__(self) -> None:
        self._polled_at, self._is_waiting = monotonic(), False

    def __call__(self) -> bool:
        if not self._is_waiting and monotonic() > self._polled_at + _POLL_SECONDS:
            self._polled_at, self._is_waiting = monotonic(), answering.waiting().exists()
        return self._is_waiting
