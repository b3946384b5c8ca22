"""Template tags that show a game from outside: its opening, and the preview of a link to it."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static

from core import languages
from games.engine import Variant

from ..guide import previews
from ..guide.pictures import opening_picture
from ..translating import cache_per_language

register = template.Library()


@register.simple_tag
@cache_per_language
def opening(variant: Variant, label: str = "") -> str:
    """With no `label` it is decoration. The page must also have `{% card_sprite %}`."""
    context = {"picture": opening_picture(variant), "label": label}
    return render_to_string("cards/parts/opening.svg", context)


@register.inclusion_tag("site/preview.html", takes_context=True)
def link_preview(context: template.Context) -> dict[str, Any]:
    """Made from the page's `preview` and `variant`, if it has them."""
    request, preview, variant = map(context.get, ("request", "preview", "variant"))
    if request is None:
        return {}
    image = previews.image_path(variant if isinstance(variant, Variant) else None)
    prefix, path = languages.split_prefix(request.path)
    path = languages.split_prefix(preview.path)[1] if preview else path
    is_public = getattr(request.resolver_match, "url_name", None) in languages.PUBLIC_PAGES
    # The path of a page that was not found may not be one that can be made absolute.
    paths = languages.alternates(path) if preview or is_public else {}
    addresses = {code: previews.absolute(request, address) for code, address in paths.items()}
    return {
        "preview": preview,
        "address": addresses.get(prefix or "x-default"),
        "alternates": addresses if is_public else {},
        "image": previews.absolute(request, static(image)),
        "size": previews.IMAGE_SIZE,
    }


@register.simple_tag(takes_context=True)
def absolute(context: template.RequestContext, path: str) -> str:
    """A link to share. A proxy may have changed the request's own host."""
    return previews.absolute(context.request, path)
