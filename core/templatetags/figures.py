"""Numbers and lists as the reader's language writes them."""

from collections.abc import Iterable

from django import template
from django.contrib.humanize.templatetags.humanize import intcomma, ordinal
from django.template.defaultfilters import floatformat
from django.utils.safestring import SafeString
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
    """`1,024th`. `intcomma` cannot read an ordinal, and would give it English commas."""
    return SafeString(str(ordinal(rank)).replace(str(rank), intcomma(rank)))


@register.filter
def and_list(items: Iterable[object]) -> str:
    return str(get_text_list([str(item) for item in items], pgettext("list", "and")))
