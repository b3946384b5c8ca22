"""Judging a new password, and the links that reset one."""

from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from django.conf import settings
from django.contrib.auth.password_validation import UserAttributeSimilarityValidator
from django.utils.translation import gettext as _


class SimilarityValidator(UserAttributeSimilarityValidator):
    def get_error_message(self) -> str:
        # Django's own puts a field's name into the sentence, which few languages can take.
        return _("That password is too much like your name or email address.")


class ResetTokens(EmailAwarePasswordResetTokenGenerator):  # type: ignore[misc]
    """A backup holds the secret key and all else that a token is made of, but not this key."""

    def __init__(self) -> None:
        super().__init__()
        self.secret = settings.RESET_KEY
