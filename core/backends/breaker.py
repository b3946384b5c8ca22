"""A circuit breaker for waits on a database that is locked or away."""

import time

#: In seconds. The board gives a request eight.
FULL_WAIT, BRIEF_WAIT = 3.0, 0.005
_OPEN_SECONDS = 2 * FULL_WAIT


class CircuitBreaker:
    """After one full wait has timed out, this process waits only briefly for a few seconds.

    Requests share a few threads. If each waited in full, an outage would fill them all, and even
    static files and probes would queue without limit.
    """

    def __init__(self) -> None:
        self._open_until = 0.0

    @property
    def timeout(self) -> float:
        return BRIEF_WAIT if time.monotonic() < self._open_until else FULL_WAIT

    def trip(self) -> None:
        # A brief wait can fail in ordinary traffic, so it does not keep the breaker open.
        if self.timeout == FULL_WAIT:
            self._open_until = time.monotonic() + _OPEN_SECONDS

    def reset(self) -> None:
        self._open_until = 0
