"""What a server counts as it goes, for Prometheus."""

from collections.abc import Callable
from typing import Any

from prometheus_client import Counter, Gauge, Histogram

MOVE_SECONDS = Histogram(
    "spinneret_move_seconds",
    "From a batch of actions arriving until its reply is ready, with its wait in the queue.",
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5),
)
REPLIES = Counter("spinneret_replies", "HTTP replies, by status.", ["status"])
OPEN_SOCKETS = Gauge("spinneret_open_sockets", "WebSockets that are open or opening.")
REQUESTS_IN_HAND = Gauge(
    "spinneret_requests_in_hand", "Requests that are queued or being answered.", ["kind"]
)


def counting_sockets(application: Any) -> Callable[..., Any]:
    async def wrapped(scope: Any, receive: Any, send: Any) -> None:
        with OPEN_SOCKETS.track_inprogress():
            await application(scope, receive, send)

    return wrapped
