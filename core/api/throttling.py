"""Rate limits, counted by the minute for each player and each address."""

import math
import time
from collections import Counter
from collections.abc import Callable, Container
from functools import lru_cache, wraps
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

if TYPE_CHECKING:
    from rest_framework.views import APIView

View = Callable[..., HttpResponseBase]

WINDOW = 60
#: These are the same for everyone, and must not depend on a session or on the database that has it.
_UNLIMITED = {
    *("/healthz", "/readyz"),
    *("/favicon.ico", "/manifest.webmanifest", "/offline/", "/robots.txt", "/sw.js"),
}


get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def limited(kind: str, methods: Container[str] = SAFE_METHODS) -> Callable[[View], View]:
    """Apply one of the `RATE_LIMITS` to a page."""

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            if request.method in methods and (wait := seconds_to_wait(request, kind)):
                return refusal(request, wait)
            return view(request, *args, **kwargs)

        # Decorators that go round this one copy it, so `kind_of` finds it on the outermost.
        checked.limited_as = kind, methods  # type: ignore[attr-defined]
        return checked

    return decorate


def limited_form(kind: str) -> Callable[[View], View]:
    """For a page that shows a form and takes it. Only sending the form counts."""
    return lambda view: get_or_post(limited(kind, ["POST"])(view))


def limited_post(kind: str) -> Callable[[View], View]:
    """For an address that only takes a form."""
    return lambda view: require_POST(limited(kind, ["POST"])(view))


def kind_of(view: object, method: str | None) -> str:
    """The kind in `RATE_LIMITS` of a request to an API view, or to a page that is `limited`."""
    kind, methods = getattr(view, "limited_as", ("", ""))
    if method and method in methods:
        return str(kind)
    return getattr(view, "read_rate_limit" if method in SAFE_METHODS else "rate_limit", "read")


def is_page(request: HttpRequest) -> bool:
    """Neither the API, nor one of the routes that never ask who is calling."""
    return not (request.path.startswith("/api/v1/") or request.path in _UNLIMITED)


def limit_pages(get_response: View) -> View:
    """Middleware: every page counts as a read, whatever else it counts as."""

    def checked(request: HttpRequest) -> HttpResponseBase:
        if is_page(request) and (wait := seconds_to_wait(request, "read")):
            return refusal(request, wait)
        return get_response(request)

    return checked


def when_to_retry(wait: int) -> str:
    minutes = math.ceil(wait / 60)
    return ngettext(
        "There have been too many tries. Try again in %(minutes)d minute.",
        "There have been too many tries. Try again in %(minutes)d minutes.",
        minutes,
    ) % {"minutes": minutes}


def refusal(request: HttpRequest, wait: int) -> HttpResponse:
    """The page can send a refused form again as it was typed, unless that has a password."""
    has_password = any("password" in name for name in request.POST)
    typed = [] if has_password else list(request.POST.lists())
    context = {"refusal": when_to_retry(wait), "typed": typed}
    response = render(request, "429.html", context, status=429)
    response["Retry-After"] = wait
    return response


def seconds_to_wait(request: HttpRequest | Request, kind: str, cost: int = 1) -> int:
    """Count a request, as `cost` of a kind in `RATE_LIMITS`. The answer is 0 within the limits."""
    if not settings.THROTTLE:
        return 0
    per_player, per_address = settings.RATE_LIMITS[kind]
    window, elapsed = divmod(int(time.time()), WINDOW)
    player = getattr(request.user, "pk", None) or request.session.get(settings.GUEST_SESSION_KEY)
    # Asking Redis would cost a move more than playing it, so each server counts its own moves.
    count = _count_in_redis if settings.REDIS_URL and kind != "play" else _count_here
    # The player comes first, so that one who floods does not use up their neighbours' share.
    too_many = (player and count(window, f"{kind}:player:{player}", cost) > per_player) or (
        count(window, f"{kind}:address:{request.META.get('REMOTE_ADDR')}", cost) > per_address
    )
    return WINDOW - elapsed if too_many else 0


@lru_cache(maxsize=1)
def counts_in(window: int) -> Counter[str]:
    """This process's own counts for a minute. They are dropped when the next begins."""
    return Counter()


def _count_here(window: int, name: str, cost: int) -> int:
    counts = counts_in(window)
    counts[name] += cost
    return counts[name]


def _count_in_redis(window: int, name: str, cost: int) -> int:
    key = f"{window}:{name}"
    try:
        return cache.incr(key, cost)
    except ValueError:
        return cost if cache.add(key, cost, 2 * WINDOW) else cache.incr(key, cost)


class RateLimit(BaseThrottle):
    """Limits a view by its `rate_limit`, or for a GET by its `read_rate_limit`.

    DRF's own throttles keep a list of every recent request, which is slow at these rates.
    """

    def allow_request(self, request: Request, view: "APIView") -> bool:
        self._wait = seconds_to_wait(request, kind_of(view, request.method))
        return not self._wait

    def wait(self) -> int:
        return self._wait
