"""Django's database sessions, with a quicker way to read one, which every move has to do."""

from functools import lru_cache
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.utils import timezone

from core import rows
from core.api.errors import DATABASE_TROUBLE


@lru_cache(maxsize=1024)
def _verified(session_data: str) -> bytes:
    """A session's JSON. Its row is read every time, but the same text has the same signature."""
    store = db.SessionStore()
    return bytes(store.serializer().dumps(store.decode(session_data)))


class SessionStore(db.SessionStore):
    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes any failure to mean that the session was deleted, and answers 400.
            if isinstance(error.__context__, DATABASE_TROUBLE):
                raise error.__context__ from None
            raise

    def decode(self, session_data: Any) -> dict[str, Any]:
        return dict(self.serializer().loads(_verified(session_data)))

    def _get_session_from_db(self) -> Session | None:
        key = self.session_key or ""
        session = rows.fetch(Session, key) if key.isalnum() else None
        if session and session.expire_date > timezone.now():
            return session
        self._session_key = None
        return None
