"""Most requests are moves, so they take a shorter way through the server than the rest."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.template.response import SimpleTemplateResponse

from . import lanes

Handler = Callable[[HttpRequest], HttpResponseBase]


def short_way(long_way: Handler) -> Handler:
    """Middleware that hands a move straight to its view, past the middleware after this.

    That is all for pages and files. A move's reply is a kilobyte of JSON, and the API checks the
    CSRF token itself.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        lane, match = lanes.route(request.method, request.path_info)
        if lane != lanes.MOVE or match is None:
            return long_way(request)
        response: HttpResponseBase = match.func(request, **match.kwargs)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return middleware
