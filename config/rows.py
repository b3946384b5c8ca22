"""Reads and writes one row by its key, with SQL that is written once.

The ORM builds each query afresh, which takes several times as long as running it.
Only moves and the sockets' pings use these. They send no model signals.
"""

# ruff: noqa: S608  (The SQL is made of models' own names. Every value is a parameter.)

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)

#: Their values go to the database as they are.
_PLAIN_FIELDS = (models.BooleanField, models.CharField, models.IntegerField, models.TextField)


def fetch(model: type[M], pk: Any, *, lock: bool = False, related: str = "") -> M | None:
    """With `lock`, nobody else can change the row until the transaction ends.

    `related` names a foreign key that is never null. Its row comes too, and is not locked.
    """
    database = connections[DEFAULT_DB_ALIAS]
    sql, own, other = _select(model, lock, related)
    with _cursor(database) as cursor:
        cursor.execute(sql, [model._meta.pk.get_db_prep_value(pk, database)])
        found = cursor.fetchone()
    if found is None:
        return None
    row: M = own.read(found[: len(own.names)], database)
    if other:
        row._state.fields_cache[related] = other.read(found[len(own.names) :], database)
    return row


def update(row: Model, names: tuple[str, ...]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    sql, columns = _update(type(row), names)
    with _cursor(database) as cursor:
        cursor.execute(sql, columns.write(row, database))


def insert(model: type[M], rows: Collection[M]) -> None:
    """Add rows whose keys the database chooses, and which the caller does not need to know."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, columns = _insert(model, len(rows))
    with _cursor(database) as cursor:
        cursor.execute(sql, [value for row in rows for value in columns.write(row, database)])


def _cursor(database: Any) -> Any:
    return database.preparing_cursor() if database.vendor == "postgresql" else database.cursor()


class _Columns(Generic[M]):
    """Some of a model's fields, and what the ORM would do to their values in each direction."""

    def __init__(self, model: type[M], fields: Sequence["Field[Any, Any]"]) -> None:
        self.model, self.table = model, _quote(model._meta.db_table)
        self.names = [field.attname for field in fields]
        self.quoted = [_quote(field.column) for field in fields]
        self._prepared = [
            (index, field)
            for index, field in enumerate(fields)
            if not isinstance(field, _PLAIN_FIELDS)
        ]
        self._converters = [
            (column.target.attname, column, convert)
            for column in (field.get_col(model._meta.db_table) for field in fields)
            for convert in (
                *connection.ops.get_db_converters(column),
                *column.get_db_converters(connection),
            )
        ]

    def read(self, values: Sequence[Any], database: BaseDatabaseWrapper) -> M:
        # Made as an unpickled row is, without `__init__`.
        row = self.model.__new__(self.model)
        row._state = state = ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        attributes = vars(row)
        attributes.update(zip(self.names, values, strict=True))
        for name, column, convert in self._converters:
            if attributes[name] is not None:
                attributes[name] = convert(attributes[name], column, database)
        return row

    def write(self, row: M, database: BaseDatabaseWrapper) -> list[Any]:
        values = [getattr(row, name) for name in self.names]
        for index, field in self._prepared:
            values[index] = field.get_db_prep_save(values[index], database)
        return values


@cache
def _select(
    model: type[Model], lock: bool, related: str
) -> tuple[str, _Columns[Any], _Columns[Any] | None]:
    own, other = _Columns(model, model._meta.concrete_fields), None
    source = own.table
    if related:
        key: Any = model._meta.get_field(related)
        other = _Columns(key.related_model, key.related_model._meta.concrete_fields)
        source += f" JOIN {other.table} ON {_key(other.model)} = {own.table}.{_quote(key.column)}"
    names = [f"{part.table}.{name}" for part in (own, other) if part for name in part.quoted]
    sql = f"SELECT {', '.join(names)} FROM {source} WHERE {_key(model)} = %s"
    # SQLite has no row locks: its transactions already exclude one another.
    if lock and connection.features.has_select_for_update:
        sql += f" FOR NO KEY UPDATE OF {own.table}"
    return sql, own, other


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, _Columns[Any]]:
    fields = [field for field in model._meta.concrete_fields if field.name in names]
    columns = _Columns(model, [*fields, model._meta.pk])
    settings = ", ".join(f"{name} = %s" for name in columns.quoted[:-1])
    return f"UPDATE {columns.table} SET {settings} WHERE {_key(model)} = %s", columns


@cache
def _insert(model: type[Model], count: int) -> tuple[str, _Columns[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = _Columns(model, fields)
    places = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * count)
    return f"INSERT INTO {columns.table} ({', '.join(columns.quoted)}) VALUES {places}", columns


def _key(model: type[Model]) -> str:
    return f"{_quote(model._meta.db_table)}.{_quote(model._meta.pk.column)}"


def _quote(name: str | None) -> str:
    return connection.ops.quote_name(str(name))
