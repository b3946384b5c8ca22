"""Who is playing: the signed-in user, or else the session's guest.

A guest is never signed in, so to Django's authentication they remain anonymous.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from rest_framework.request import Request

from core import rows
from core.api.errors import Problem

from .models import User
from .signals import guest_adopted

GUEST_KEY = settings.GUEST_SESSION_KEY


def current_player(request: HttpRequest | Request) -> User | None:
    """The player, or None for a visitor who has done nothing that needs keeping."""
    if isinstance(request.user, User):
        return request.user
    if not (guest_id := request.session.get(GUEST_KEY)):
        return None
    guest = rows.fetch(User, guest_id)
    if guest is None or not (guest.is_guest and guest.is_active):
        return None
    # Only the day is kept, so only a day's first request writes anything.
    if guest.last_seen < (today := timezone.localdate()):
        User.objects.filter(pk=guest.pk).update(last_seen=today)
        request.session.modified = True
    return guest


def ensure_player(request: HttpRequest | Request) -> User:
    """The player, who is made a guest if need be. Their session starts its year afresh."""
    player = current_player(request)
    if player is None:
        # The session goes when the guest does, so it must be no earlier guest's.
        request.session.cycle_key()
        player = User.objects.create(
            # The colon cannot be in a name that anyone chooses.
            username=f"guest:{secrets.token_hex(12)}",
            password=make_password(None),
            is_guest=True,
            guest_session=request.session.session_key or "",
        )
        request.session[GUEST_KEY] = player.pk
    request.session.modified = True
    return player


@contextmanager
def provisional_guest(request: HttpRequest | Request) -> Iterator[User]:
    """`ensure_player`, for a request that may yet be refused. A guest made for nothing goes."""
    is_new = current_player(request) is None
    player = ensure_player(request)
    try:
        yield player
    except Problem:
        if is_new:
            player.delete()
            request.session.flush()
        raise


def adopt_guest(request: HttpRequest, *, player: User) -> None:
    """Give `player` all that the session's guest has, or, if any part fails, none of it."""
    if not (guest_id := request.session.get(GUEST_KEY)):
        return
    answers: list[tuple[Any, Any]] = []
    with transaction.atomic():
        locked = User.objects.select_for_update()
        if guest := locked.filter(pk=guest_id, is_guest=True, is_active=True).first():
            # What the account has chosen stands; the guest's choices fill the gaps.
            player.preferences = guest.preferences | locked.get(pk=player.pk).preferences
            player.save(update_fields=["preferences"])
            answers = guest_adopted.send(User, guest=guest, player=player)
            guest.delete()
    del request.session[GUEST_KEY]
    for _, notices in answers:
        for notice in notices or ():
            messages.warning(request, notice)
