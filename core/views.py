"""Pages that belong to no app."""

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static

from .api.errors import Problem, too_large


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/logo.svg"))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    problem = Problem(400, "malformed", "The address, or what was sent to it, is not valid.")
    if isinstance(exception, RequestDataTooBig):
        problem = too_large()
    fields = {"code": problem.code, "detail": problem.detail}
    if request.path.startswith("/api/v1/"):
        return JsonResponse(fields, status=problem.status)
    # Without the request, whose host may be what is wrong with it.
    return HttpResponse(render_to_string("400.html", fields), status=problem.status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/v1/"):
        detail = "There is nothing at this address. The routes are listed at /api/."
        return JsonResponse({"code": "not_found", "detail": detail}, status=404)
    return render(request, "404.html", status=404)


def server_error(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/v1/"):
        detail = "Something went wrong on the server. Try again."
        return JsonResponse({"code": "server_error", "detail": detail}, status=500)
    # Without the request, so that nothing is asked of a database that may be the trouble.
    return HttpResponse(render_to_string("500.html"), status=500)
