"""Django's database sessions, with clear answers to a bad key, an outage and a restore."""

from hashlib import sha256
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.db import transaction

from core import realtime
from core.backends import DATABASE_TROUBLE

from .models import User


def hashed(key: str) -> str:
    """A session's key as a backup holds it. The `#` keeps it from being taken as a cookie."""
    return key if key.startswith("#") else f"#{sha256(key.encode()).hexdigest()[:39]}"


def sockets_of(player_id: int | str) -> str:
    """The group of all of a player's sockets."""
    return f"standing.{player_id}"


def recheck_sockets(player_id: int | str) -> None:
    message = {"type": "standing.changed"}
    transaction.on_commit(lambda: realtime.send(sockets_of(player_id), message))


class SessionStore(db.SessionStore):
    #: The guest that was made during this request, if any. It is not part of the stored data.
    new_guest: User | None = None

    def __init__(self, session_key: str | None = None) -> None:
        # The key comes from a cookie, and PostgreSQL raises an error for text that holds a NUL.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    def load(self) -> dict[str, Any]:
        key, data = self.session_key, super().load()
        if key is None or self.session_key is not None:
            return data
        # It may have come from a backup. If so, the first request to bring its key puts that back.
        restored = Session.objects.filter(pk=hashed(key))
        if restored.exists():
            with transaction.atomic():
                restored.update(session_key=key)
                User.objects.filter(guest_session=hashed(key)).update(guest_session=key)
        self._session_key = key
        return super().load()

    def flush(self) -> None:
        player_id = self.get(SESSION_KEY) or self.get(settings.GUEST_SESSION_KEY)
        super().flush()
        if player_id:
            recheck_sockets(player_id)

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes any failure to mean that the session was deleted, and answers 400.
            if isinstance(error.__context__, DATABASE_TROUBLE):
                raise error.__context__ from None
            raise
