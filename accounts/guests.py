"""Who is playing: the signed-in user, or else the session's guest.

A guest is never signed in, so to Django's authentication they remain anonymous.
"""

import secrets
from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from rest_framework.request import Request

from core import rows
from core.api import errors
from core.backends import DATABASE_TROUBLE

from . import private, site
from .inbox import notices as inbox
from .models import User
from .sessions import SessionStore
from .signals import guest_adopted

GUEST_KEY, _RENEWED_KEY = settings.GUEST_SESSION_KEY, "renewed"


def current_player(request: HttpRequest | Request) -> User | None:
    """The player, or None for a visitor who has done nothing that needs keeping."""
    if isinstance(request.user, User):
        return request.user
    # A guest from before the site was private keeps their games, for when they sign in.
    if not (guest_id := request.session.get(GUEST_KEY)) or site.of(request).is_private:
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
    """The player, made a guest if need be. Once a day, their session starts its year afresh.

    If the API then refuses the request, `handle_exception` deletes the new guest.
    """
    player = current_player(request)
    if player is None:
        private.refuse_outsider(request)
        # Deleting a guest deletes their session, so two guests must never share one.
        request.session.cycle_key()
        player = User.objects.create(
            # The colon cannot be in a name that anyone chooses.
            username=f"guest:{secrets.token_hex(12)}",
            password=make_password(None),
            is_guest=True,
            guest_session=request.session.session_key or "",
        )
        request.session[GUEST_KEY] = player.pk
        cast(SessionStore, request.session).new_guest = player
    today = timezone.localdate().isoformat()
    # A request with a token has no session, and must not be given one.
    if request.session.get(_RENEWED_KEY) != today and not request.session.is_empty():
        request.session[_RENEWED_KEY] = today
    return player


def discard_new_guest(request: HttpRequest | Request) -> None:
    """Delete the guest that `ensure_player` made for this request, if it made one."""
    session = cast(SessionStore, request.session)
    if session.new_guest:
        session.new_guest.delete()
        session.new_guest = None
        session.flush()


def handle_exception(error: Exception, context: dict[str, Any]) -> JsonResponse | None:
    """DRF's exception handler: the API's error reply, and no guest left by a refused request."""
    response = errors.handle_exception(error, context)
    if response is not None and not isinstance(error, DATABASE_TROUBLE):
        discard_new_guest(context["request"])
    return response


def adopt_guest(request: HttpRequest, *, player: User) -> None:
    """Give `player` all that the session's guest has, or, if any part fails, none of it."""
    if not (guest_id := request.session.get(GUEST_KEY)):
        return
    answers: list[tuple[Any, Any]] = []
    with transaction.atomic():
        locked = User.objects.select_for_update()
        if guest := locked.filter(pk=guest_id, is_guest=True, is_active=True).first():
            # What the account has chosen stands; the guest's choices fill the gaps.
            stored = locked.get(pk=player.pk)
            player.preferences = guest.preferences | stored.preferences
            player.language = stored.language or guest.language
            player.time_zone = guest.time_zone or stored.time_zone
            player.save(update_fields=["preferences", "language", "time_zone"])
            answers = guest_adopted.send(User, guest=guest, player=player)
            inbox.inherit(guest=guest, player=player)
            guest.delete()
    del request.session[GUEST_KEY]
    for _, notices in answers:
        for notice in notices or ():
            messages.warning(request, notice)
