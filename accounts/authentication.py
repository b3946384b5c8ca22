from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, CSRFCheck, SessionAuthentication
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request

from core.api.errors import Problem
from core.api.throttling import kind_of

from . import origins, private, tokens
from .guests import current_player
from .models import User

#: The kinds in `RATE_LIMITS` of the changes that are no part of a game. Any other is play.
_NOT_PLAY = {"preferences", "social", "report"}


class BearerAuthentication(BaseAuthentication):
    """A personal token. A browser never sends one by itself, so there is no CSRF to check."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        if (token := tokens.in_header(request.META.get("HTTP_AUTHORIZATION", ""))) is None:
            return None
        if not (player := tokens.owner_of(token)):
            detail = _("That token does not work. Make a new one on your account’s page.")
            raise Problem(401, "bad_token", detail)
        view = (request.parser_context or {})["view"]
        if request.method not in SAFE_METHODS and kind_of(view, request.method) not in _NOT_PLAY:
            tokens.note_play(player)
        return player, None


class BearerAuthenticationScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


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
