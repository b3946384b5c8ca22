"""Passkeys, authenticator apps and recovery codes: what the site adds to `allauth.mfa`."""

from typing import Any

from allauth.mfa.adapter import DefaultMFAAdapter
from allauth.mfa.models import Authenticator
from allauth.mfa.webauthn.forms import AddWebAuthnForm, EditWebAuthnForm
from django import forms
from django.utils.translation import gettext_lazy as _

from core.qr import qr_code

from . import site
from .models import User

MOST_PASSKEYS, LONGEST_NAME = 20, 60


class FactorAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    error_messages = DefaultMFAAdapter.error_messages | {
        # allauth says this of a passkey too.
        "incorrect_code": _("That was not accepted. Try again."),
    }

    def _get_site_name(self) -> str:
        """What an authenticator app or a passkey calls the site. A colon would end it there."""
        return site.current().name.replace(":", "")

    def build_totp_svg(self, url: str) -> str:
        return qr_code(url)

    def generate_authenticator_name(self, user: User, kind: str) -> str:
        return str(_("Passkey"))


def _name_field(**options: Any) -> forms.CharField:
    return forms.CharField(label=_("A name for it"), max_length=LONGEST_NAME, **options)


class AddPasskeyForm(AddWebAuthnForm):  # type: ignore[misc]
    name = _name_field(required=False)
    credential = forms.JSONField(widget=forms.HiddenInput({"id": "credential"}))
    # The page always asks for a key that can sign in by itself.
    passwordless = None

    def clean(self) -> Any:
        held = Authenticator.objects.filter(user=self.user, type=Authenticator.Type.WEBAUTHN)
        if held.count() >= MOST_PASSKEYS:
            raise forms.ValidationError(
                _("You have as many passkeys as you may. Remove one first.")
            )
        return super().clean()


class RenamePasskeyForm(EditWebAuthnForm):  # type: ignore[misc]
    name = _name_field()


def remove(*, player: User) -> int:
    """For somebody who has lost them all. Gives how many there were."""
    return int(Authenticator.objects.filter(user=player).delete()[0])
