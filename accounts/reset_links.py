"""Links that reset a password, for whoever runs the site to hand over."""

from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.urls import reverse

from .models import User


def reset_path(player: User) -> str:
    """It works once, within three days."""
    parts = [user_pk_to_url_str(player), default_token_generator.make_token(player)]
    return reverse("account_reset_password_from_key", args=parts)
