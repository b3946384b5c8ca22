"""Template tags for the account pages."""

from allauth.socialaccount.providers import registry
from django import template
from django.forms import BaseForm, BoundField

from .. import adapters, names

register = template.Library()
register.simple_tag(adapters.sends_mail)

_LABELS = {"login": "Name or email", "username": "Name"}
_HELP = {
    "username": "Others see this on the leaderboards.",
    "password1": "At least 8 characters, and not a common one.",
}
_NAME = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
_ATTRIBUTES = {"login": _NAME, "username": _NAME | {"maxlength": str(names.LONGEST)}}


@register.filter
def in_our_words(form: BaseForm) -> list[BoundField]:
    """The fields of any of allauth's forms, worded as the rest of the site is."""
    for field in form:
        field.label = _LABELS.get(field.name, str(field.label).capitalize())
        field.help_text = _HELP.get(field.name, field.help_text)
        attributes = field.field.widget.attrs
        attributes.pop("placeholder", None)
        attributes.update(_ATTRIBUTES.get(field.name, {}))
    return list(form)


@register.filter
def provider_name(provider: str) -> str:
    """Known even if the provider's keys have since been taken away."""
    return str(registry.get_class(provider).name)
