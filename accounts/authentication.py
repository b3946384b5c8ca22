from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import CSRFCheck, SessionAuthentication
from rest_framework.request import Request

from core.api.errors import Problem

from . import origins, private
from .guests import current_player
from .models import User


class PlayerAuthentication(SessionAuthentication):
    """The session's player or guest. Unlike DRF's own, it checks CSRF for visitors too."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        # First, since no CSRF token would help them.
        private.refuse_outsider(request._request)
        # Django's own request: given DRF's, the check would parse the body for a form field.
        check: Any = CSRFCheck(lambda request: HttpResponse())
        if reason := check.process_view(request._request, None, (), {}):
            detail = _("Reload the page, or send the csrftoken cookie's value as X-CSRFToken.")
            raise Problem(403, "csrf", origins.explain(reason) or detail)
        player = current_player(request._request)
        return (player, None) if player else None


class PlayerAuthenticationScheme(OpenApiAuthenticationExtension):
    target_class = PlayerAuthentication
    name = "session"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "apiKey", "in": "cookie", "name": settings.SESSION_COOKIE_NAME}
