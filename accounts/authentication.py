from typing import Any

from django.conf import settings
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from config.api.errors import Problem

from .guests import current_player
from .models import User


class PlayerAuthentication(SessionAuthentication):
    """The session's player or guest. Unlike DRF's own, it checks CSRF for visitors too."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        try:
            # Given DRF's request, the check would parse the body in search of a form field.
            self.enforce_csrf(request._request)  # type: ignore[arg-type]
        except PermissionDenied as error:
            detail = "Reload the page, or send the csrftoken cookie's value as X-CSRFToken."
            raise Problem(403, "csrf", detail) from error
        player = current_player(request._request)
        return (player, None) if player else None


class PlayerAuthenticationScheme(OpenApiAuthenticationExtension):
    target_class = PlayerAuthentication
    name = "session"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "apiKey", "in": "cookie", "name": settings.SESSION_COOKIE_NAME}
