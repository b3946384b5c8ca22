"""Keeps out of a backup whatever would let its reader into an account on the live site."""

from collections.abc import Callable
from dataclasses import replace

from accounts.sessions import SessionStore, hashed

from .archive import TableDump

#: Where allauth keeps a reset link, between its being followed and the password being chosen.
_RESET_LINK = "_password_reset_key"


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


def _without_reset_link(encoded: str) -> str:
    store = SessionStore()
    data = store.decode(encoded)
    return store.encode(data) if data.pop(_RESET_LINK, None) else encoded


_CHANGES: dict[tuple[str, str], Callable[[str], str]] = {
    ("django_session", "session_key"): hashed,
    ("django_session", "session_data"): _without_reset_link,
    ("accounts_user", "guest_session"): hashed,
}
