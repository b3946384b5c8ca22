"""Writes rows from plain tuples.

`bulk_create` spends several times longer on building its SQL than the database does on running
it, all while holding SQLite's one write lock. Nor can it add to a row that is already there.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

_PLAIN = {int, str, bool, type(None)}


def insert(
    model: type[Model], names: Sequence[str], rows: Iterable[Sequence[Any]], on_conflict: str = ""
) -> None:
    """Insert `rows`, which hold the fields `names`. `on_conflict` is SQL, and never user input."""
    connection = connections[DEFAULT_DB_ALIAS]
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    values = [
        [
            value if type(value) in _PLAIN else field.get_db_prep_save(value, connection)
            for field, value in zip(fields, row, strict=True)
        ]
        for row in rows
    ]
    if not values:
        return
    quote = connection.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields)
    places = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"  # noqa: S608
    with connection.cursor() as cursor:
        cursor.executemany(f"{statement} {on_conflict}", values)
