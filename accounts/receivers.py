"""Signal receivers: a player was banned, or has a new password."""

from typing import Any

from allauth.account.signals import password_changed, password_reset
from django.contrib import messages
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext

from . import providers, tokens
from .models import User
from .sessions import recheck_sockets


@receiver(post_save, sender=User)
def recheck_standing(
    instance: User, created: bool, update_fields: frozenset[str] | None, **_: Any
) -> None:
    if not created and (update_fields is None or update_fields & {"password", "is_active"}):
        recheck_sockets(instance.pk)


@receiver([password_reset, password_changed])
def end_tokens(request: HttpRequest, user: User, **_: Any) -> None:
    """Whoever knew the old password may have made one."""
    if tokens.revoke_all(player=user):
        news = gettext("Your tokens are revoked too. Make a new one for each of your programs.")
        messages.info(request, news)


@receiver(password_reset)
def name_other_ways_in(request: HttpRequest, user: User, **_: Any) -> None:
    """They may have connected a provider too. It stays, since it is usually the player's own."""
    for account in providers.accounts_of(user):
        news = gettext(
            "A %(provider)s account can still sign in as you. "
            "If it is not yours, disconnect it on your account’s page."
        )
        messages.info(request, news % {"provider": providers.name_of(account.provider)})
