"""Which language a request is answered in, and the address of a public page in each."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, parse_cookie
from django.middleware import locale
from django.urls import URLPattern, URLResolver, include, path
from django.utils import translation

#: The names of the routes that have an address in each language.
PUBLIC_PAGES = {
    *("home", "play", "rules", "gallery", "how-to-play", "lesson", "daily", "puzzles"),
    *("learn", "leaderboards", "leaderboard", "privacy"),
}
#: Each language by the first part of its addresses, which is also its `hreflang`.
PREFIXES = {code.partition("-")[0]: code for code, _name in settings.LANGUAGES}


def in_each_language(patterns: Iterable[URLPattern]) -> list[URLResolver]:
    """Not `i18n_patterns`, under which an address with no prefix is English or a redirect."""
    public = [each for each in patterns if each.name in PUBLIC_PAGES]
    return [path(f"{prefix}/", include((public, prefix))) for prefix in PREFIXES]


def split_prefix(address: str) -> tuple[str, str]:
    """`/de/daily/` gives `("de", "/daily/")`, and `/daily/` gives `("", "/daily/")`."""
    first, slash, rest = address[1:].partition("/")
    return (first, slash + rest) if slash and first in PREFIXES else ("", address)


def alternates(address: str) -> dict[str, str]:
    """By `hreflang`. The address with no prefix is for every language, and follows its reader."""
    return {prefix: f"/{prefix}{address}" for prefix in PREFIXES} | {"x-default": address}


def browser_language(accepted: str) -> str:
    return _negotiate(accepted, {})


def choose(address: str, accepted: str, cookies: Mapping[str, str]) -> str:
    """By the address, the cookie, and then `Accept-Language`. The API goes by the last alone."""
    if prefix := split_prefix(address)[0]:
        return PREFIXES[prefix]
    return _negotiate(accepted, {} if address.startswith("/api/v1/") else cookies)


def _negotiate(accepted: str, cookies: Mapping[str, str]) -> str:
    request = HttpRequest()
    request.COOKIES, request.META = dict(cookies), {"HTTP_ACCEPT_LANGUAGE": accepted}
    return translation.get_language_from_request(request)


def language_of(scope: Mapping[str, Any]) -> str:
    """For a socket, or a request that is refused before it reaches the middleware."""
    headers = dict(scope["headers"])
    accepted, cookies = (
        headers.get(name, b"").decode("latin-1") for name in (b"accept-language", b"cookie")
    )
    return choose(scope["path"], accepted, parse_cookie(cookies))


def activate(request: HttpRequest, language: str) -> None:
    translation.activate(language)
    request.LANGUAGE_CODE = language


class LocaleMiddleware(locale.LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        accepted = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
        activate(request, choose(request.path_info, accepted, request.COOKIES))

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        # A static file is the same in every language, so a cache needs only one copy.
        if request.path.startswith(settings.STATIC_URL):
            return response
        return super().process_response(request, response)
