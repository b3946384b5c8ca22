"""Django's database sessions, with clear answers to a bad key and to a database outage."""

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError

from core.api.errors import DATABASE_TROUBLE

from .models import User


class SessionStore(db.SessionStore):
    #: The guest that was made during this request, if any. It is not part of the stored data.
    new_guest: User | None = None

    def __init__(self, session_key: str | None = None) -> None:
        # The key comes from a cookie, and PostgreSQL raises an error for text that holds a NUL.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:
            # Django takes any failure to mean that the session was deleted, and answers 400.
            if isinstance(error.__context__, DATABASE_TROUBLE):
                raise error.__context__ from None
            raise
