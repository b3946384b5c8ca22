"""Reads and writes one row by its key, with SQL that is written once.

The ORM builds each query afresh, which takes several times as long as running it.
Only the path of a move uses these. They send no model signals.
"""

# ruff: noqa: S608  (The SQL is made of models' own names. Every value is a parameter.)

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

M = TypeVar("M", bound=Model)
Fields = Sequence["Field[Any, Any]"]


def fetch(model: type[M], pk: Any, *, lock: bool = False) -> M | None:
    """With `lock`, nobody else can change the row until the transaction ends."""
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(_select(model, lock), [model._meta.pk.get_db_prep_value(pk, database)])
        found = cursor.fetchone()
    if found is None:
        return None
    values = list(found)
    for index, column, convert in _converters(model):
        values[index] = convert(values[index], column, database)
    return model.from_db(DEFAULT_DB_ALIAS, (), values)


def update(row: Model, names: tuple[str, ...]) -> None:
    sql, fields = _update(type(row), names)
    with connection.cursor() as cursor:
        cursor.execute(sql, _values(row, fields))


def insert(model: type[M], rows: Iterable[M]) -> None:
    """Add rows whose keys the database chooses, and which the caller does not need to know."""
    sql, fields = _insert(model)
    with connection.cursor() as cursor:
        cursor.executemany(sql, [_values(row, fields) for row in rows])


@cache
def _select(model: type[Model], lock: bool) -> str:
    columns = ", ".join(_columns(model._meta.concrete_fields))
    # SQLite has no row locks: its transactions already exclude one another.
    suffix = " FOR NO KEY UPDATE" if lock and connection.features.has_select_for_update else ""
    return f"SELECT {columns} FROM {_table(model)} WHERE {_key(model)} = %s{suffix}"


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    """What the ORM would do to each column, to turn the database's value into Python's."""
    columns = [field.get_col(model._meta.db_table) for field in model._meta.concrete_fields]
    return [
        (index, column, convert)
        for index, column in enumerate(columns)
        for convert in (
            *connection.ops.get_db_converters(column),
            *column.get_db_converters(connection),
        )
    ]


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, Fields]:
    fields = [field for field in model._meta.concrete_fields if field.name in names]
    settings = ", ".join(f"{column} = %s" for column in _columns(fields))
    sql = f"UPDATE {_table(model)} SET {settings} WHERE {_key(model)} = %s"
    return sql, [*fields, model._meta.pk]


@cache
def _insert(model: type[Model]) -> tuple[str, Fields]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, places = ", ".join(_columns(fields)), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {_table(model)} ({columns}) VALUES ({places})", fields


def _values(row: Model, fields: Fields) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


def _columns(fields: Fields) -> list[str]:
    return [connection.ops.quote_name(str(field.column)) for field in fields]


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _key(model: type[Model]) -> str:
    return _columns([model._meta.pk])[0]
