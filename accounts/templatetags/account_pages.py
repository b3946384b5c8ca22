"""Template tags for the account pages."""

from allauth.account.forms import ChangePasswordForm, ResetPasswordKeyForm
from django import template
from django.forms import BaseForm, BoundField
from django.utils.translation import gettext_lazy as _

from .. import adapters, cookie, invitations, names, providers, site

register = template.Library()
register.simple_tag(adapters.sends_mail)
register.filter("provider_name", providers.name_of)
register.filter(invitations.may_invite)
register.filter("as_invitation", invitations.find)

_LABELS = {
    "login": _("Name or email"),
    "username": _("Name"),
    "oldpassword": _("Current password"),
    "code": _("Code"),
}
_NEW_PASSWORD = {"password1": _("New password")}
_HELP = {
    "username": _("Others see this on the leaderboards."),
    "password1": _("At least 8 characters, and not a common one."),
}
_NAME = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
_ATTRIBUTES = {
    "code": {"inputmode": "numeric"},
    "login": _NAME,
    "username": _NAME | {"maxlength": str(names.LONGEST)},
}


@register.filter
def in_our_words(form: BaseForm) -> list[BoundField]:
    """The fields of any of allauth's forms, worded as the rest of the site is."""
    is_change = isinstance(form, ChangePasswordForm | ResetPasswordKeyForm)
    labels = _LABELS | _NEW_PASSWORD if is_change else _LABELS
    for field in form:
        field.label = labels.get(field.name, field.label)
        field.help_text = _HELP.get(field.name, field.help_text)
        if field.name == "email" and not field.field.required:
            field.label = _("Email (optional)")
            if adapters.sends_mail():
                field.help_text = _("With one, you can reset a password that you forget.")
        attributes = field.field.widget.attrs
        attributes.pop("placeholder", None)
        attributes.update(_ATTRIBUTES.get(field.name, {}))
    return form.visible_fields()


@register.simple_tag
def account_cookie() -> str:
    return str(cookie.NAME)


@register.simple_tag
def last_known_name() -> str:
    """For a page that is made without the request or the database."""
    return site.last_known().name
