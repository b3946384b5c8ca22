"""How long to wait for a database that is locked or away."""

import time

#: In seconds. A browser gives a request eight.
FULL_WAIT, BRIEF_WAIT = 3.0, 0.005
_HURRY_SECONDS = 2 * FULL_WAIT


class Patience:
    """Once a full wait has come to nothing, the process's waits are brief for a while.

    Requests share a few threads. If each waited in full, the last in the queue would wait for all.
    """

    def __init__(self) -> None:
        self._hurry_until = 0.0

    @property
    def seconds(self) -> float:
        return BRIEF_WAIT if time.monotonic() < self._hurry_until else FULL_WAIT

    def ran_out(self) -> None:
        # A brief wait can fail in ordinary traffic, so it does not prolong the hurry.
        if self.seconds == FULL_WAIT:
            self._hurry_until = time.monotonic() + _HURRY_SECONDS

    def restore(self) -> None:
        self._hurry_until = 0
