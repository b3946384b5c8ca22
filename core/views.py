"""Pages that belong to no app."""

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import gettext as _

from .api.errors import Problem, too_large


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/logo.svg"))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    problem = Problem(400, "malformed", _("The address, or what was sent to it, is not valid."))
    if isinstance(exception, RequestDataTooBig):
        problem = too_large()
    elif isinstance(exception, DisallowedHost):
        detail = _(
            "The site does not answer to this name. Whoever runs it should check SPINNERET_URL, "
            "and list any proxy in SPINNERET_PROXIES."
        )
        problem = Problem(400, "malformed", detail)
    if request.path.startswith("/api/v1/"):
        return problem.response()
    # Without the request, whose host may be what is wrong with it.
    return HttpResponse(render_to_string("400.html", problem.body()), status=problem.status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/v1/"):
        detail = _("There is nothing at this address. The routes are listed at /api/.")
        return Problem(404, "not_found", detail).response()
    return render(request, "404.html", status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/v1/"):
        detail = _("Something went wrong on the server. Try again.")
        return Problem(500, "server_error", detail).response()
    # Without the request, so that nothing is asked of a database that may be the trouble.
    return HttpResponse(render_to_string("500.html"), status=500)
