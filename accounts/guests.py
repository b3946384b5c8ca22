"""Who is playing: the signed-in user, or else the session's guest.

A guest is never signed in, so to Django's authentication they remain anonymous.
"""

import secrets

from django.contrib.auth.hashers import make_password
from django.http import HttpRequest
from rest_framework.request import Request

from .models import User

GUEST_KEY = "guest"


def current_player(request: HttpRequest | Request) -> User | None:
    """The player, or None for a visitor who has done nothing that needs keeping."""
    if isinstance(request.user, User):
        return request.user
    if guest_id := request.session.get(GUEST_KEY):
        return User.objects.filter(pk=guest_id, is_guest=True, is_active=True).first()
    return None


def ensure_player(request: HttpRequest | Request) -> User:
    """The player, who is made a guest if need be. Their session starts its year afresh."""
    player = current_player(request)
    if player is None:
        # The colon cannot be in a name that anyone chooses.
        name = f"guest:{secrets.token_hex(12)}"
        player = User.objects.create(username=name, password=make_password(None), is_guest=True)
        request.session[GUEST_KEY] = player.pk
    request.session.modified = True
    return player
