"""What browsers and crawlers ask of the site as a whole. None of it depends on who is asking."""

import hashlib
import json
import re

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, to_locale
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from ..guide import previews

#: The size and purpose of each icon in the manifest, by its path among the static files.
ICONS = {
    "img/icons/192.png": (192, "any"),
    "img/icons/512.png": (512, "any"),
    "img/icons/maskable.png": (512, "maskable"),
}
#: An open table asks for these only when it needs them, by when a release may have renamed them.
_FETCHED_LATE = (
    "img/signs.svg",
    *(f"js/coach/{name}.js" for name in ("asking", "panel", "review", "table")),
)
_BAR_COLOUR = "#10291f"


@require_safe
@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    home = previews.of_home()
    shortcuts = {_("Daily deal"): "daily", _("All games"): "gallery"}
    content = {
        "id": home.path,
        "name": "Spinneret",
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
    notice = _offline_page()
    every_file = getattr(staticfiles_storage, "manifest_hash", "")
    release = {
        "name": hashlib.sha256(f"{every_file} {notice}".encode()).hexdigest()[:12],
        "notice": reverse("offline"),
        "files": sorted(
            {*re.findall(r'(?:href|src)="([^"]+)"', notice), *map(static, _FETCHED_LATE)}
        ),
    }
    script = f'const RELEASE = {json.dumps(release)};\nimportScripts("{static("js/worker.js")}");\n'
    return HttpResponse(script, "text/javascript; charset=utf-8")


@require_safe
@cache_control(no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page())


def _offline_page() -> str:
    # Rendered with no request, so that nothing about a player can get into the cache.
    return render_to_string("app/offline.html")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    sitemap = previews.absolute(request, reverse("sitemap"))
    text = render_to_string("app/robots.txt", {"sitemap": sitemap})
    return HttpResponse(text, "text/plain; charset=utf-8")
