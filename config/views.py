"""Pages that belong to no app."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static


def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/logo.svg"))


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
