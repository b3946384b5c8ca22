from allauth.account.auth_backends import AuthenticationBackend
from allauth.account.models import EmailAddress
from allauth.account.utils import filter_users_by_email

from core import rows

from .models import User

#: Anyone may sign up with any address. Only this many of the accounts that have not confirmed one
#: are tried at signing in, or are sent a reset link.
MOST_AT_AN_ADDRESS = 5


class AccountBackend(AuthenticationBackend):  # type: ignore[misc]
    """allauth's backend, with a quicker way to find the user, which every move has to do."""

    def get_user(self, user_id: int) -> User | None:
        user = rows.fetch(User, user_id)
        return user if user and user.is_active else None

    def _authenticate_by_email(self, email: str, password: str) -> User | None:
        """allauth tries only the account that has confirmed the address, if there is one.

        A stranger could then sign up with it, and learn of that account by failing to sign in.
        """
        confirmed = EmailAddress.objects.filter(email=email.lower(), verified=True)
        owners = [address.user for address in confirmed]
        others = sorted(set(filter_users_by_email(email)) - set(owners), key=lambda user: -user.pk)
        candidates = [*owners, *others[:MOST_AT_AN_ADDRESS]]
        return next((user for user in candidates if self._check_password(user, password)), None)
