"""Numbers and lists as the reader's language writes them."""

from collections.abc import Iterable

from django import template
from django.contrib.humanize.templatetags.humanize import intcomma, ordinal
from django.template.defaultfilters import floatformat
from django.utils.html import strip_tags
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

register = template.Library()


@register.filter
def percent(value: float) -> str:
    # Translators: a percentage. If a space goes before the sign, make it a no-break space.
    return _("%(number)s%%") % {"number": floatformat(value, "0g")}


@register.filter
def place(rank: int) -> str:
    """`1,024th`, as plain text. Django's French ordinal has a `<sup>`, and none is grouped."""
    return strip_tags(str(ordinal(rank))).replace(str(rank), intcomma(rank))


@register.filter
def and_list(items: Iterable[object]) -> str:
    return str(get_text_list([str(item) for item in items], pgettext("list", "and")))
