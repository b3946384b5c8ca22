"""A private site: whoever is not signed in is shown only the way in.

Every page, route and socket is closed unless it says otherwise, as a page does with Django's
`login_not_required`. The sockets' base class makes its own check.
"""

from typing import Any

from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from core.api.errors import Problem

from . import site


def is_outside(request: HttpRequest | Request) -> bool:
    return not request.user.is_authenticated and site.of(request).is_private


def refuse_outsider(request: HttpRequest | Request) -> None:
    if is_outside(request):
        raise Problem(401, "sign_in", _("This site is for its members. Sign in first."))


class MembersOnlyMiddleware(LoginRequiredMiddleware):
    def process_view(self, request: HttpRequest, view_func: Any, *args: Any) -> Any:
        # Django's reads the session first, which a probe must not, nor a request with a token.
        is_closed = getattr(view_func, "login_required", True) and site.of(request).is_private
        return super().process_view(request, view_func, *args) if is_closed else None


class MembersOnly(BasePermission):
    """For the API, which DRF exempts from the middleware."""

    def has_permission(self, request: Request, view: Any) -> bool:
        refuse_outsider(request)
        return True
