from typing import Any

from allauth.account import forms as account_forms
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.socialaccount.forms import SignupForm
from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from .backends import MOST_AT_AN_ADDRESS
from .models import User


class SignInForm(account_forms.LoginForm):  # type: ignore[misc]
    def clean_login(self) -> str:
        # SQLite ignores case only in ASCII, so allauth alone would not find Émile as émile.
        login: str = super().clean_login()
        player = User.objects.named(login).first()
        return player.username if player else login


class ResetForm(account_forms.ResetPasswordForm):  # type: ignore[misc]
    users: list[User]

    def clean_email(self) -> str:
        email: str = super().clean_email()
        # Each gets an email. The oldest, so that a stranger's accounts cannot crowd one out.
        self.users = sorted(self.users, key=lambda user: user.pk)[:MOST_AT_AN_ADDRESS]
        return email


# A new password is typed once, as at signing up. Its field has a button that shows it.


class ChangePasswordForm(account_forms.ChangePasswordForm):  # type: ignore[misc]
    password2 = None


class SetPasswordForm(account_forms.SetPasswordForm):  # type: ignore[misc]
    password2 = None


class NewPasswordForm(account_forms.ResetPasswordKeyForm):  # type: ignore[misc]
    password2 = None


class ProviderSignUpForm(SignupForm):  # type: ignore[misc]
    def validate_unique_email(self, value: str) -> str:
        # The provider has shown that the address is theirs, so they may know of its account.
        proven = {each.email.lower() for each in self.sociallogin.email_addresses if each.verified}
        if value in proven and EmailAddress.objects.is_verified(value):
            raise get_adapter().validation_error("email_taken")
        return str(super().validate_unique_email(value))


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


class TokenForm(forms.Form):
    understood = forms.BooleanField(
        label=_("I understand that playing with a token makes this account a bot, for good.")
    )

    def __init__(self, data: Any, *, player: User) -> None:
        super().__init__(data)
        if player.is_bot:
            del self.fields["understood"]
