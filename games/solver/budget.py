"""What a search may spend, and what it has spent."""

from collections.abc import Callable
from time import perf_counter

#: The most that one search's arrays may take. Python, Django and Numba need the rest of 500 MB.
MEMORY = 200 * 2**20

_POLL_SECONDS = 0.02


class Spent(Exception):
    """Time is up, or the caller has cancelled."""


class Budget:
    def __init__(self, seconds: float, should_stop: Callable[[], bool] | None = None) -> None:
        #: How many positions have been looked at.
        self.effort = 0
        self._started = self._next_poll = perf_counter()
        self._deadline = self._started + seconds
        self._should_stop = should_stop

    @property
    def elapsed(self) -> float:
        return perf_counter() - self._started

    def end_within(self, seconds: float) -> None:
        self._deadline = min(self._deadline, perf_counter() + seconds)

    def spend(self, positions: int) -> None:
        """Count work done, and raise `Spent` if no more may be."""
        self.effort += positions
        now = perf_counter()
        if now >= self._deadline:
            raise Spent
        if self._should_stop and now >= self._next_poll:
            self._next_poll = now + _POLL_SECONDS
            if self._should_stop():
                self._deadline = now
                raise Spent
