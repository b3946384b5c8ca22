"""What is shown while the database is locked or away."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache

from . import views
from .api.errors import DATABASE_TROUBLE, unavailable

RETRY_SECONDS = 5


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this while it handles an error, whether from a view, middleware or 404 page."""
    is_outage = isinstance(sys.exception(), DATABASE_TROUBLE)
    return _unavailable(request) if is_outage else views.server_error(request)


@never_cache
def _unavailable(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/v1/"):
        problem = unavailable()
        return JsonResponse({"code": problem.code, "detail": problem.detail}, status=problem.status)
    is_form = request.method == "POST"
    # Without the request, so that nothing more is asked of the database.
    response = HttpResponse(render_to_string("503.html", {"is_form": is_form}), status=503)
    response["Retry-After"] = RETRY_SECONDS
    if not is_form:
        response["Refresh"] = RETRY_SECONDS
    return response
