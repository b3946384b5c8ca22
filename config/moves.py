"""Most requests are moves, so they take a shorter way through the server than the rest."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import Resolver404, resolve

Handler = Callable[[HttpRequest], HttpResponseBase]


def is_move(path: str) -> bool:
    return path.startswith("/api/") and path.endswith("/actions/")


@lru_cache(maxsize=1024)
def _view_of(path: str) -> tuple[Callable[..., HttpResponseBase], dict[str, Any]]:
    """A game's moves all go to one address."""
    match = resolve(path)
    return match.func, match.kwargs


def short_way(long_way: Handler) -> Handler:
    """Middleware that hands a move straight to its view, past the middleware after this.

    That is all for pages and files. A move's reply is a kilobyte of JSON, and the API checks the
    CSRF token itself.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not (request.method == "POST" and is_move(request.path_info)):
            return long_way(request)
        try:
            view, arguments = _view_of(request.path_info)
        except Resolver404:
            return long_way(request)
        response = view(request, **arguments)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return middleware
