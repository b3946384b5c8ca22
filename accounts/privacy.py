"""The privacy page. What it says depends on how the site is set up."""

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from . import providers
from .adapters import sends_mail


@login_not_required
@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "sends_mail": sends_mail(),
        "device_cookie": settings.DEVICE_COOKIE_NAME,
        "session_cookie": settings.SESSION_COOKIE_NAME,
        "providers": list(providers.offered().values()),
    }
    return render(request, "privacy.html", context)
