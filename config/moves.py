"""Most requests are moves, so they take a shorter way through the server than the rest."""

from collections.abc import Callable
from functools import lru_cache

from django.http import HttpRequest, HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import Resolver404, resolve

Handler = Callable[[HttpRequest], HttpResponseBase]

#: A game's moves all go to one address.
_resolve = lru_cache(maxsize=1024)(resolve)


def is_move(path: str) -> bool:
    return path.startswith("/api/") and path.endswith("/actions/")


def short_way(long_way: Handler) -> Handler:
    """Middleware that hands a move straight to its view, past the middleware after this.

    That is all for pages and files. A move's reply is a kilobyte of JSON, and the API checks the
    CSRF token itself.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not (request.method == "POST" and is_move(request.path_info)):
            return long_way(request)
        try:
            request.resolver_match = match = _resolve(request.path_info)
        except Resolver404:
            return long_way(request)
        response: HttpResponseBase = match.func(request, **match.kwargs)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return middleware
