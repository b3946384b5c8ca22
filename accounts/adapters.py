"""The site's adapters for allauth."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.mfa.utils import is_mfa_enabled
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialApp
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from . import invitations, languages, limits, names, outbox, providers, site
from .guests import adopt_guest
from .models import User

LONGEST_EMAIL = 254


class NameTaken(Exception):
    """Someone else took the name between its check and its saving."""


def sends_mail() -> bool:
    return settings.EMAIL_BACKEND != "accounts.smtp.NoServerBackend"


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That name and password do not match."),
        "email_password_mismatch": _("That email address and password do not match."),
        "email_taken": _("Another account has this address. Sign in, or reset its password."),
        "duplicate_email": _("Your account already has this address."),
        "enter_current_password": _("That is not your password."),
        "incorrect_password": _("That is not your password."),
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        """allauth asks this for a provider's newcomer too."""
        return invitations.may_sign_up(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return User().check_new_name(username)

    def clean_email(self, email: str) -> str:
        if len(email) > LONGEST_EMAIL:
            message = ngettext(
                "An address has at most %(most)d character.",
                "An address has at most %(most)d characters.",
                LONGEST_EMAIL,
            )
            raise ValidationError(message % {"most": LONGEST_EMAIL})
        return email

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        # Hashing the password is slow, so it is done before the database is locked.
        super().save_user(request, user, form, commit=False)
        user.last_language = request.LANGUAGE_CODE
        if commit:
            try:
                with transaction.atomic():
                    user.save()
                    invitations.spend(request)
            except IntegrityError as error:
                raise NameTaken(names.TAKEN) from error
        return user

    def login(self, request: HttpRequest, user: User) -> None:
        # Signing in replaces the session. If adoption fails, the guest must still have theirs.
        adopt_guest(request, player=user)
        super().login(request, user)
        languages.activate_for(request, user)

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        try:
            super().pre_authenticate(request, **credentials)
        except ValidationError as error:
            raise ImmediateHttpResponse(limits.refusal(request, "login_failed")) from error

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's key includes the Host header, which a guesser could vary for more tries.
        return str(credentials.get("email", credentials.get("username", ""))).lower()

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:
            # allauth lets this through for a `next` that is no address at all.
            return False

    def is_reauthentication_required(self, **kwargs: Any) -> bool:
        # A session lasts a year, so whoever finds one open must not be able to take the account.
        player = self.request.user
        if player.has_usable_password() or is_mfa_enabled(player):
            return True
        # With no provider there is nothing to ask here. A card's holder is asked for its code.
        return bool(providers.accounts_of(player)) and not providers.has_just_vouched(self.request)

    def get_reauthentication_methods(self, user: User) -> list[dict[str, Any]]:
        """A player who has only a provider signs in with it again."""
        return super().get_reauthentication_methods(user) or [
            {"id": "provider", "url": account.get_provider().get_login_url(self.request)}
            for account in providers.accounts_of(user)
        ]

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _link(reverse("account_confirm_email", args=[emailconfirmation.key]))

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _link(reverse("account_reset_password_from_key", args=key.split("-", 1)))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        usual = {"request": self.request, "email": email, "site_name": site.current().name}
        language = languages.for_mail(context.get("user"), otherwise=self.request.LANGUAGE_CODE)
        with translation.override(language):
            message = self.render_mail(template_prefix, email, usual | context)
        if settings.MAIL_OUTBOX:
            outbox.queue(message, player=context.get("user"))
        else:
            message.send()

    def send_notification_mail(
        self, template_prefix: str, user: User, context: Any = None, email: str | None = None
    ) -> None:
        # The outbox has to know whose mail it is, to delete it with them.
        context = {"user": user, **(context or {})}
        super().send_notification_mail(template_prefix, user, context, email)

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        says_sent = message_template == "account/messages/email_confirmation_sent.txt"
        if not says_sent or sends_mail():
            super().add_message(request, level, message_template, *args, **kwargs)


def _link(path: str) -> str:
    """An address for an email. A site that sends mail has a public one, which no request sways."""
    return str(context.request.build_absolute_uri(settings.PUBLIC_URL + path))


class ProviderAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_app(self, request: HttpRequest, provider: str, client_id: str | None = None) -> Any:
        # It comes from the address, and PostgreSQL cannot be asked about a NUL.
        if "\0" in provider:
            raise Http404
        try:
            return super().get_app(request, provider, client_id)
        except SocialApp.DoesNotExist as error:
            raise Http404 from error
