"""The filter by which a template names a variant in the reader's language."""

from django import template
from django.utils.translation import gettext

from games.engine import Variant

register = template.Library()


@register.filter
def variant_name(variant: Variant) -> str:
    """Return the variant's name, translated: `{{ variant|variant_name }}`."""
    return gettext(variant.name)
