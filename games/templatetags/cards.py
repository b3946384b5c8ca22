"""Template tags that draw cards."""

import re
from functools import cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from games import art

register = template.Library()


@register.simple_tag
def card_sprite() -> SafeString:
    """The hidden SVG that every `<use href="#card-…">` on the page refers to."""
    return _sprite()


@cache
def _sprite() -> SafeString:
    markup = render_to_string(
        "cards/sprite.svg",
        {
            "faces": art.faces(),
            "suits": art.SUIT_PATHS,
            "back_web": art.web(41, 61, spokes=16, rings=[20, 28, 37, 47, 58, 70], reach=76),
            "ace_web": art.web(50, 81, spokes=12, rings=[7, 14, 21, 28], reach=34),
            "ace_halo": art.web(50, 80, spokes=12, rings=[37, 41], reach=0),
        },
    )
    return SafeString(re.sub(r">\s+<", "><", " ".join(markup.split())))
