"""Links that reset a password, for whoever runs the site to hand over."""

from datetime import timedelta

from allauth.account.forms import default_token_generator as tokens
from allauth.account.utils import user_pk_to_url_str
from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from .models import ResetLink, User


def reset_path(player: User) -> str:
    """It works once, within three days."""
    record = {"made_at": timezone.now(), "fingerprint": tokens.fingerprint(player)}
    ResetLink.objects.update_or_create(player=player, defaults=record)
    parts = [user_pk_to_url_str(player), tokens.make_token(player)]
    return reverse("account_reset_password_from_key", args=parts)


def working() -> list[ResetLink]:
    since = timezone.now() - timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)
    recent = ResetLink.objects.filter(made_at__gt=since).select_related("player").order_by("pk")
    return [link for link in recent if link.fingerprint == tokens.fingerprint(link.player)]


def revoke(player: User) -> None:
    """This ends all of the player's links, with any that were emailed."""
    ResetLink.objects.filter(player=player).update(revoked_at=timezone.now())
