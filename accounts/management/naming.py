"""Finding the account that a command names."""

from django.core.management import CommandError

from ..models import User


def account_named(name: str) -> User:
    if not (player := User.objects.named(name).first()):
        raise CommandError(f"No account is named {name!r}.")
    if not player.is_active:
        raise CommandError(f"{player.username} is banned.")
    return player
