"""The public pages, for search engines."""

from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from core import languages

from .engine import VARIANTS

_PAGES = ("home", "gallery", "how-to-play", "learn", "lesson", "daily", "puzzles", "leaderboards")
_FOR_EACH_GAME = ("play", "rules")


class PublicPages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> list[str]:
        games = [reverse(name, args=[slug]) for slug in VARIANTS for name in _FOR_EACH_GAME]
        pages = [*map(reverse, _PAGES), *games]
        return [address for page in pages for address in languages.alternates(page).values()]

    def location(self, item: str) -> str:
        return item

    def get_urls(self, *args: Any, **kwargs: Any) -> list[dict[str, Any]]:
        """Django's own `alternates` work only with `i18n_patterns`."""
        urls = super().get_urls(*args, **kwargs)
        for url in urls:
            site = url["location"].removesuffix(url["item"])
            others = languages.alternates(languages.split_prefix(url["item"])[1])
            url["alternates"] = [
                {"lang_code": code, "location": site + address} for code, address in others.items()
            ]
        return urls

    # Behind a proxy, the request does not know the site's public address.
    def get_protocol(self, protocol: str | None = None) -> str:
        return urlsplit(settings.PUBLIC_URL).scheme or super().get_protocol(protocol)

    def get_domain(self, site: Any = None) -> str:
        return urlsplit(settings.PUBLIC_URL).netloc or super().get_domain(site)
