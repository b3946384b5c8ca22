"""What is shown while the database is locked or away, or a lane is full."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from . import views
from .api.errors import Problem, unavailable
from .backends import DATABASE_TROUBLE

RETRY_SECONDS = 5


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles an error, whether from a view, middleware or 404 page."""
    if isinstance(sys.exception(), DATABASE_TROUBLE):
        return try_again(unavailable(), path=request.path, method=request.method)
    return views.server_error(request)


def try_again(problem: Problem, *, path: str, method: str | None) -> HttpResponse:
    """Made without the request, so that nothing is asked of the database."""
    response: HttpResponse
    if path.startswith("/api/v1/"):
        response = problem.response()
    else:
        context = {"is_form": method == "POST", "is_busy": problem.code != "unavailable"}
        response = HttpResponse(render_to_string("503.html", context))
        if not context["is_form"]:
            response["Refresh"] = RETRY_SECONDS
    response.status_code = problem.status
    # A board sends its moves again at a quicker pace of its own.
    if problem.code != "unavailable" or not isinstance(response, JsonResponse):
        response["Retry-After"] = RETRY_SECONDS
    add_never_cache_headers(response)
    return response
