"""`{% duel_terms %}`: the fields in which a player chooses a duel's game and length."""

from typing import Any

from django import template
from django.conf import settings

from games import engine

from ..models import VARIANT

register = template.Library()

_MINUTES = (1, 2, 3, 5, 8, 10, 15, 20, 30, 45, 60)


@register.inclusion_tag("duels/parts/terms.html")
def duel_terms() -> dict[str, Any]:
    return {
        "variants": engine.VARIANTS.values(),
        "lengths": sorted({settings.DUEL_SECONDS, *(60 * minutes for minutes in _MINUTES)}),
        "usual_variant": VARIANT,
        "usual_length": settings.DUEL_SECONDS,
    }
