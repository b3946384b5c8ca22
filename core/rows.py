"""Reads and writes one row by its key, with SQL that is written once.

The ORM builds each query afresh, which takes several times as long as running it.
They are for what happens at every move or ping, and send no model signals.
"""

# ruff: noqa: S608  (The SQL is made of models' own names. Every value is a parameter.)

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)

#: Their values go to the database as they are.
_PLAIN_FIELDS = (models.BooleanField, models.CharField, models.IntegerField, models.TextField)
#: Slow to convert and seldom wanted. Django reads one when it is first used.
_DEFERRED = {"created_at", "date_joined", "last_login"}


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


def make(model: type[M], **values: Any) -> M:
    """A row made as an unpickled one is, without `__init__`, and so with no defaults."""
    row = model.__new__(model)
    vars(row).update(values, _state=ModelState())
    return row


def update(row: Model, names: tuple[str, ...]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    sql, columns = _update(type(row), names)
    with _cursor(database) as cursor:
        cursor.execute(sql, columns.write(row, database))


def update_if(
    row: Model, names: tuple[str, ...], still: Mapping[str, Any], *, adding: Sequence[Model]
) -> bool:
    """Update `row` and insert `adding`, together, but only if it `still` has these plain values.

    The new rows are of one model, and the database chooses their keys.
    """
    database = connections[DEFAULT_DB_ALIAS]
    update_sql, changed = _update(type(row), names, tuple(still))
    insert_sql, added = _insert(type(adding[0]), len(adding))
    update_values = [*changed.write(row, database), *still.values()]
    insert_values = [value for new in adding for value in added.write(new, database)]
    if database.vendor == "postgresql":
        # One statement is a transaction of its own, and one round trip in place of four.
        with _cursor(database) as cursor:
            cursor.execute(
                f"WITH updated AS ({update_sql} RETURNING 1)"
                f" {insert_sql} WHERE EXISTS (SELECT FROM updated)",
                update_values + insert_values,
            )
            return bool(cursor.rowcount)
    with transaction.atomic(), _cursor(database) as cursor:
        cursor.execute(update_sql, update_values)
        if is_updated := bool(cursor.rowcount):
            cursor.execute(insert_sql, insert_values)
        return is_updated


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
        row = make(self.model)
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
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
    own, other = _Columns(model, _wanted(model)), None
    source = own.table
    if related:
        key: Any = model._meta.get_field(related)
        other = _Columns(key.related_model, _wanted(key.related_model))
        source += f" JOIN {other.table} ON {_key(other.model)} = {own.table}.{_quote(key.column)}"
    names = [f"{part.table}.{name}" for part in (own, other) if part for name in part.quoted]
    sql = f"SELECT {', '.join(names)} FROM {source} WHERE {_key(model)} = %s"
    # SQLite has no row locks: its transactions already exclude one another.
    if lock and connection.features.has_select_for_update:
        sql += f" FOR NO KEY UPDATE OF {own.table}"
    return sql, own, other


@cache
def _update(
    model: type[Model], names: tuple[str, ...], checked: tuple[str, ...] = ()
) -> tuple[str, _Columns[Any]]:
    fields = [field for field in model._meta.concrete_fields if field.name in names]
    columns = _Columns(model, [*fields, model._meta.pk])
    settings = ", ".join(f"{name} = %s" for name in columns.quoted[:-1])
    conditions = " AND ".join(f"{name} = %s" for name in (_key(model), *map(_quote, checked)))
    return f"UPDATE {columns.table} SET {settings} WHERE {conditions}", columns


@cache
def _insert(model: type[Model], count: int) -> tuple[str, _Columns[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = _Columns(model, fields)
    # PostgreSQL would take a value in this place for text, unless told.
    is_typed = connection.vendor == "postgresql"
    one = ", ".join(f"%s::{field.db_type(connection)}" if is_typed else "%s" for field in fields)
    source = f"SELECT * FROM (VALUES {', '.join([f'({one})'] * count)}) AS added"
    return f"INSERT INTO {columns.table} ({', '.join(columns.quoted)}) {source}", columns


def _wanted(model: type[Model]) -> list["Field[Any, Any]"]:
    return [field for field in model._meta.concrete_fields if field.name not in _DEFERRED]


def _key(model: type[Model]) -> str:
    return f"{_quote(model._meta.db_table)}.{_quote(model._meta.pk.column)}"


def _quote(name: str | None) -> str:
    return connection.ops.quote_name(str(name))
