"""Keeps out of a backup whatever would let its reader into an account on the live site."""

from collections.abc import Callable
from dataclasses import replace

from accounts.sessions import SessionStore, hashed

from .archive import TableDump

#: Where allauth keeps a reset link until the password is chosen, and a whole request, with its
#: cookies and any new password, until its sender has shown that it is them.
_IN_A_SESSION = {"_password_reset_key", "account_reauthentication_state"}


def redact(table: TableDump) -> TableDump:
    if table.name == "accounts_outgoingmail":
        return replace(table, rows=[])
    changes = [_CHANGES.get((table.name, column)) for column in table.columns]
    if not any(changes):
        return table
    rows = (
        [
            change(value) if change and value else value
            for change, value in zip(changes, row, strict=True)
        ]
        for row in table.rows
    )
    return replace(table, rows=rows)


def _without_secrets(encoded: str) -> str:
    store = SessionStore()
    data = store.decode(encoded)
    kept = {key: value for key, value in data.items() if key not in _IN_A_SESSION}
    return encoded if kept == data else store.encode(kept)


_CHANGES: dict[tuple[str, str], Callable[[str], str]] = {
    ("django_session", "session_key"): hashed,
    ("django_session", "session_data"): _without_secrets,
    ("accounts_user", "guest_session"): hashed,
}
