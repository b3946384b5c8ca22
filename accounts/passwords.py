"""Judging a new password, and the links that reset one."""

from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.contrib.auth.password_validation import UserAttributeSimilarityValidator
from django.urls import reverse
from django.utils.translation import gettext as _

from .models import User


class SimilarityValidator(UserAttributeSimilarityValidator):
    def get_error_message(self) -> str:
        # Django's own puts a field's name into the sentence, which few languages can take.
        return _("That password is too much like your name or email address.")


class ResetTokens(EmailAwarePasswordResetTokenGenerator):  # type: ignore[misc]
    """A backup holds the secret key and all else that a token is made of, but not this key."""

    def __init__(self) -> None:
        super().__init__()
        self.secret = settings.RESET_KEY


def reset_path(player: User) -> str:
    """Of a link that resets their password. It works once, within three days."""
    parts = [user_pk_to_url_str(player), ResetTokens().make_token(player)]
    return reverse("account_reset_password_from_key", args=parts)
