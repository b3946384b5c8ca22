"""Rate limits, counted by the minute for each player and each address."""

import time
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

if TYPE_CHECKING:
    from rest_framework.views import APIView

WINDOW = 60


def seconds_to_wait(request: HttpRequest | Request, kind: str) -> int:
    """Count a request of a kind in `RATE_LIMITS`. The answer is 0 if it is within the limits."""
    if not settings.THROTTLE:
        return 0
    per_player, per_address = settings.RATE_LIMITS[kind]
    window, elapsed = divmod(int(time.time()), WINDOW)
    player = request.user.pk
    # The player comes first, so that one who floods does not use up their neighbours' share.
    too_many = (player and _count(f"{kind}:{window}:player:{player}") > per_player) or (
        _count(f"{kind}:{window}:address:{request.META.get('REMOTE_ADDR')}") > per_address
    )
    return WINDOW - elapsed if too_many else 0


def _count(key: str) -> int:
    try:
        return cache.incr(key)
    except ValueError:
        return 1 if cache.add(key, 1, 2 * WINDOW) else cache.incr(key)


class RateLimit(BaseThrottle):
    """Limits a view by its `rate_limit`, or as a read.

    DRF's own throttles keep a list of every recent request, which is slow at these rates.
    """

    def allow_request(self, request: Request, view: "APIView") -> bool:
        kind = "read" if request.method == "GET" else getattr(view, "rate_limit", "read")
        self._wait = seconds_to_wait(request, kind)
        return not self._wait

    def wait(self) -> int:
        return self._wait
