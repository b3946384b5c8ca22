"""Judging a new password, and the links that reset one."""

from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from django.conf import settings
from django.contrib.auth.password_validation import UserAttributeSimilarityValidator
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from .models import ResetLink, User


class SimilarityValidator(UserAttributeSimilarityValidator):
    def get_error_message(self) -> str:
        # Django's own puts a field's name into the sentence, which few languages can take.
        return _("That password is too much like your name or email address.")


class ResetTokens(EmailAwarePasswordResetTokenGenerator):  # type: ignore[misc]
    """A backup holds the secret key and all else that a token is made of, but not this key."""

    def __init__(self) -> None:
        super().__init__()
        self.secret = settings.RESET_KEY

    def fingerprint(self, player: User) -> str:
        """It changes with whatever ends the player's links, such as a sign-in or a new password."""
        state = self._make_hash_value(player, 0)
        return salted_hmac(__name__, state, self.secret, algorithm="sha256").hexdigest()

    def _make_hash_value(self, user: User, timestamp: int) -> str:
        links = ResetLink.objects.filter(player=user)
        revoked_at = links.values_list("revoked_at", flat=True).first()
        return f"{super()._make_hash_value(user, timestamp)}{revoked_at or ''}"
