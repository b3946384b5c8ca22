"""What browsers and crawlers ask of the site as a whole. None of it depends on who is asking."""

import hashlib
import json
import re

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.utils.translation import get_language, override, to_locale
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts import site
from accounts.context_processors import preferences
from accounts.preferences import PREFERENCES
from core.templatetags.pages import imported_by

from ..engine import SPIDER_LEVELS, VARIANTS
from ..guide import decks, looks, previews
from ..offline_tables import for_dealing
from ..services.play import MOST_ACTIONS
from ..translating import cache_per_language

#: The size and purpose of each icon in the manifest, by its path among the static files.
ICONS = {
    "img/icons/192.png": (192, "any"),
    "img/icons/512.png": (512, "any"),
    "img/icons/maskable.png": (512, "maskable"),
}
#: The scripts of the two tables and their frame. The worker keeps all that they may come to import,
#: since by then the connection may be lost, or a release may have renamed it.
_TABLES = ("js/solo/main.js", "js/offline/main.js", "js/site/main.js")
#: Only a style sheet names this.
_SIGNS = "img/signs.svg"
_A_YEAR = 365 * 24 * 60 * 60
_BAR_COLOUR = "#10291f"


@login_not_required
@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    home = previews.of_home()
    shortcuts = {_("Daily deal"): "daily", _("All games"): "gallery"}
    content = {
        "id": home.path,
        "name": site.of(request).name,
        "description": home.description,
        "lang": to_locale(get_language() or settings.LANGUAGE_CODE).replace("_", "-"),
        "categories": ["games"],
        "start_url": home.path,
        "scope": home.path,
        "display": "fullscreen",
        "theme_color": _BAR_COLOUR,
        "background_color": _BAR_COLOUR,
        "icons": [
            {"src": static(path), "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for path, (size, use) in ICONS.items()
        ],
        "shortcuts": [{"name": name, "url": reverse(page)} for name, page in shortcuts.items()],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, to have the whole site in scope. Its text changes with each release."""
    release = json.dumps(_release(site.of(request).name))
    script = f'const RELEASE = {release};\nimportScripts("{static("js/worker.js")}");\n'
    return HttpResponse(script, "text/javascript; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page(site.of(request).name))


@login_not_required
@require_safe
def deck(request: HttpRequest, language: str, name: str) -> HttpResponse:
    if name not in decks.FIELDS or language not in dict(settings.LANGUAGES):
        raise Http404
    with override(language):
        response = HttpResponse(decks.sprite(name), "image/svg+xml")
        # While a release rolls out, the old server may be asked for the new drawing.
        if request.GET.get("v") == decks.version(name):
            patch_cache_control(response, max_age=_A_YEAR, immutable=True)
    return response


@cache_per_language
def _release(site_name: str) -> dict[str, object]:
    """What the worker caches. Its name follows the page, so a change of language renews it too."""
    page = _offline_page(site_name)
    scripts = (path for table in _TABLES for path in imported_by(table, late=True))
    every_file = getattr(staticfiles_storage, "manifest_hash", "")
    linked = re.findall(
        r'(?:<script[^>]* src|"(?:modulepreload|stylesheet|icon)" href)="(.+?)"', page
    )
    usual = [looks.address(name, str(PREFERENCES[name].default)) for name in ("back", "table")]
    return {
        "name": hashlib.sha256(f"{every_file} {page}".encode()).hexdigest()[:12],
        "page": reverse("offline"),
        "files": sorted({*linked, *usual, *map(static, [_SIGNS, *_TABLES, *scripts])}),
    }


@cache_per_language
def _offline_page(site_name: str) -> str:
    variants = {slug: for_dealing(variant) for slug, variant in VARIANTS.items()}
    context = {
        "site_name": site_name,
        "variant": SPIDER_LEVELS[0],
        "start": {"variants": variants, "most_actions": MOST_ACTIONS},
        **preferences(HttpRequest()),
        # Choosing one needs the server.
        "language_names": {},
    }
    # Rendered with no request, so that nothing about a player can get into the cache.
    return render_to_string("app/offline.html", context)


@login_not_required
@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    sitemap = previews.absolute(request, reverse("sitemap"))
    context = {"sitemap": sitemap, "is_private": site.of(request).is_private}
    text = render_to_string("app/robots.txt", context)
    return HttpResponse(text, "text/plain; charset=utf-8")
