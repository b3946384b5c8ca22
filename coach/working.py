"""The solver's round of work. It finds all of it in the database, so a crash loses none."""

from time import monotonic

from django.core.cache import cache

from games import solver

from . import answering, stocking

#: With nothing to stock, the pool is counted again after this long.
_FULL_SECONDS = 3
_GLANCE_SECONDS = 0.2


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
    """Whether a question has come, for a search that asks more often than is worth a query."""

    def __init__(self) -> None:
        self._glanced, self._has_rung = monotonic(), False

    def __call__(self) -> bool:
        if not self._has_rung and monotonic() > self._glanced + _GLANCE_SECONDS:
            self._glanced, self._has_rung = monotonic(), answering.waiting().exists()
        return self._has_rung
