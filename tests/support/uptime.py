"""A running server's heartbeats, for tests that call the site in their own process."""

from typing import Any

from duels.services import uptime


def stay_up(clock: Any, seconds: int) -> None:
    uptime.beat()
    for passed in range(0, seconds, 5):
        clock.shift(min(5, seconds - passed))
        uptime.beat()
