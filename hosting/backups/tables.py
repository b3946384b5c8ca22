"""A table's rows, in a form that belongs to neither database.

Rows go in beneath the ORM, so that no `save`, signal or `auto_now` can alter one.
"""

from collections.abc import Iterator
from typing import Any

from django.db import connection
from django.db.models import F, JSONField, Model, TextField
from django.db.models.functions import Cast

from .archive import TableDump


def read(model: type[Model]) -> TableDump:
    fields = model._meta.local_concrete_fields
    # As text, JSON's null stays distinct from SQL's.
    values = [
        Cast(field.attname, TextField()) if isinstance(field, JSONField) else F(field.attname)
        for field in fields
    ]
    rows = model._base_manager.order_by("pk").values_list(*values).iterator()
    return TableDump(model._meta.db_table, [str(f.column) for f in fields], _last_id(model), rows)


def write(model: type[Model], table: TableDump) -> None:
    quote = connection.ops.quote_name
    name, columns = quote(table.name), ", ".join(map(quote, table.columns))
    rows = _prepared(model, table)
    with connection.cursor() as cursor, connection.wrap_database_errors:
        # A migration may have put rows here, and the backup has those too.
        cursor.execute(f"DELETE FROM {name}")  # noqa: S608
        if connection.vendor == "postgresql":
            with cursor.cursor.copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            marks = ", ".join("?" * len(table.columns))
            insert = f"INSERT INTO {name} ({columns}) VALUES ({marks})"  # noqa: S608
            connection.connection.executemany(insert, rows)


def _prepared(model: type[Model], table: TableDump) -> Iterator[list[Any]]:
    by_column = {field.column: field for field in model._meta.local_concrete_fields}
    fields = [by_column[column] for column in table.columns]
    # Looking `connection` up for each value would take longer than the rest.
    database = connection.cursor().db
    for row in table.rows:
        yield [
            field.get_db_prep_save(field.to_python(value), database)
            if isinstance(value, str) and not isinstance(field, JSONField)
            else value
            for field, value in zip(fields, row, strict=True)
        ]


def _last_id(model: type[Model]) -> int | None:
    """An id must never be given twice: an old session would then open a new guest's games."""
    if not (key := model._meta.auto_field):
        return None
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(query, [model._meta.db_table, key.column])
        else:
            query = "SELECT max(seq) FROM sqlite_sequence WHERE name = %s"
            cursor.execute(query, [model._meta.db_table])
        return cursor.fetchone()[0] or None


def use_up_ids(model: type[Model], last_id: int | None) -> None:
    """Have new rows numbered from above `last_id`."""
    if not (last_id and model._meta.auto_field) or last_id <= (_last_id(model) or 0):
        return
    table = model._meta.db_table
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
            cursor.execute(query, [table, model._meta.pk.column, last_id])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last_id])
