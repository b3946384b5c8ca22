"""A player's language. Their choice is kept with them, and each browser has a copy in a cookie.

The cookie serves what does not look the player up: sockets, error pages and the offline table.
"""

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from core import languages
from core.api.throttling import View, is_page

from . import cookie
from .guests import current_player
from .models import User

#: The choice to follow each browser.
AUTO = "auto"
NAMES = dict(settings.LANGUAGES)


def for_mail(player: User | None, *, otherwise: str = settings.LANGUAGE_CODE) -> str:
    """Whoever or whatever causes an email, it goes in its reader's language."""
    known = (player.language, player.last_language) if player else ()
    return next((code for code in known if code in NAMES), otherwise)


def activate_for(request: HttpRequest, player: User | None) -> None:
    """The player's choice outranks the cookie and the browser, but not the address."""
    if player and player.language and not languages.split_prefix(request.path_info)[0]:
        chosen = player.language if player.language in NAMES else of_browser(request)
        languages.activate(request, chosen)


def follow_player(get_response: View) -> View:
    """Middleware for pages. The API has no need of it: the site's scripts name their language."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not is_page(request):
            return get_response(request)
        player = current_player(request)
        activate_for(request, player)
        response = get_response(request)
        if player and not player.is_guest and "html" in response.get("Content-Type", ""):
            _note_language(request, player)
        _keep_cookie(request, response)
        return response

    return middleware


def _note_language(request: HttpRequest, player: User) -> None:
    is_new = (player.last_language or settings.LANGUAGE_CODE) != request.LANGUAGE_CODE
    # A link in another language, once followed, says nothing of what the player reads.
    if is_new and not languages.split_prefix(request.path_info)[0]:
        User.objects.filter(pk=player.pk).update(last_language=request.LANGUAGE_CODE)


def _keep_cookie(request: HttpRequest, response: HttpResponseBase) -> None:
    """There is one only while the language is not the browser's own."""
    name = settings.LANGUAGE_COOKIE_NAME
    if of_browser(request) == request.LANGUAGE_CODE:
        if name in request.COOKIES:
            response.delete_cookie(name, samesite="Lax")
    elif request.COOKIES.get(name) != request.LANGUAGE_CODE:
        cookie.keep(response, name, request.LANGUAGE_CODE)


def of_browser(request: HttpRequest) -> str:
    return languages.browser_language(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
