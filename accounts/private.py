"""`SPINNERET_PRIVATE`: whoever is not signed in is shown only the way in.

Every page, route and socket is closed unless it says otherwise, as a page does with Django's
`login_not_required`. The sockets' base class makes its own check.
"""

from typing import Any

from django.conf import settings
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from core.api.errors import Problem


def is_outside(request: HttpRequest | Request) -> bool:
    return bool(settings.PRIVATE) and not request.user.is_authenticated


def refuse_outsider(request: HttpRequest | Request) -> None:
    if is_outside(request):
        raise Problem(401, "sign_in", _("This site is for its members. Sign in first."))


class MembersOnlyMiddleware(LoginRequiredMiddleware):
    def __init__(self, get_response: Any) -> None:
        if not settings.PRIVATE:
            raise MiddlewareNotUsed
        super().__init__(get_response)

    def process_view(self, request: HttpRequest, view_func: Any, *args: Any) -> Any:
        # Django's reads the session first, which a probe must not, nor a request with a token.
        is_open = not getattr(view_func, "login_required", True)
        return None if is_open else super().process_view(request, view_func, *args)


class MembersOnly(BasePermission):
    """For the API, which DRF exempts from the middleware."""

    def has_permission(self, request: Request, view: Any) -> bool:
        refuse_outsider(request)
        return True
