from typing import Any

from allauth.account.adapter import get_adapter
from allauth.account.forms import LoginForm
from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from .models import User


class SignInForm(LoginForm):  # type: ignore[misc]
    def clean_login(self) -> str:
        # SQLite ignores case only in ASCII, so allauth alone would not find Émile as émile.
        login: str = super().clean_login()
        player = User.objects.named(login).first()
        return player.username if player else login


class DeletionForm(forms.Form):
    """Asks for the password, or, of a player who has none, for a typed word."""

    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )
    confirmation = forms.CharField(
        # Translators: quote the word that you give as "typed to confirm".
        label=_("Type “delete” to confirm"),
        strip=True,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )

    def __init__(self, data: Any, *, player: User) -> None:
        super().__init__(data)
        self.player = player
        del self.fields["confirmation" if player.has_usable_password() else "password"]

    def clean_confirmation(self) -> None:
        words = {"delete", pgettext("typed to confirm", "delete").casefold()}
        if self.cleaned_data["confirmation"].casefold() not in words:
            raise forms.ValidationError(_("Type the word “delete”."))

    def clean_password(self) -> None:
        if not get_adapter().reauthenticate(self.player, self.cleaned_data["password"]):
            raise get_adapter().validation_error("incorrect_password")
