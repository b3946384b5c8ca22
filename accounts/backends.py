from allauth.account.auth_backends import AuthenticationBackend

from core import rows

from .models import User


class AccountBackend(AuthenticationBackend):  # type: ignore[misc]
    """allauth's backend, with a quicker way to find the user, which every move has to do."""

    def get_user(self, user_id: int) -> User | None:
        user = rows.fetch(User, user_id)
        return user if user and user.is_active else None
