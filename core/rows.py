"""The queries of a move, with SQL that is built once and then reused.

The ORM builds each query afresh, which takes several times as long as running it. Use it all the
same for anything that a move does not do. These functions send no `pre_save` or `post_save`.
"""

# ruff: noqa: S608  (The SQL is made of models' own names. Every value is a parameter.)

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.db.models.expressions import DatabaseDefault

M = TypeVar("M", bound=Model)
Fields = tuple["Field[Any, Any]", ...]


def fetch(model: type[M], pk: Any, *, related: str = "") -> M | None:
    """The row with this key. `related` names a foreign key, never null, whose row comes too."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, own, other = _select(model, related)
    with database.cursor() as cursor:
        cursor.execute(sql, [model._meta.pk.get_db_prep_value(pk, database)])
        found = cursor.fetchone()
    if found is None:
        return None
    row: M = own.read(found[: len(own.names)], database)
    if other:
        setattr(row, related, other.read(found[len(own.names) :], database))
    return row


def update_if(
    row: Model, names: tuple[str, ...], still: Mapping[str, Any], *, adding: Sequence[Model]
) -> bool:
    """Compare and swap: update `row` and insert `adding`, only if it `still` has these values.

    The values of `still` are numbers or text. The database chooses the new rows' keys.
    """
    database = connections[DEFAULT_DB_ALIAS]
    update, changed = _update(type(row), names, tuple(still))
    values = [*_values(row, changed, database, add=False), *still.values()]
    inserts = []
    for fields, group in groupby(adding, _fields_to_insert):
        new = [_values(each, fields, database, add=True) for each in group]
        inserts.append((_insert(fields, len(new)), [value for each in new for value in each]))

    if database.vendor == "postgresql":
        # One statement is a transaction of its own, and one round trip in place of four.
        sql = f"WITH updated AS ({update} RETURNING 1)"
        for index, (insert, added) in enumerate(inserts):
            sql += f", added{index} AS ({insert} WHERE EXISTS (SELECT FROM updated))"
            values += added
        with database.cursor() as cursor:
            cursor.execute(f"{sql} SELECT FROM updated", values)
            return bool(cursor.rowcount)
    with transaction.atomic(), database.cursor() as cursor:
        cursor.execute(update, values)
        if not cursor.rowcount:
            return False
        for insert, added in inserts:
            cursor.execute(insert, added)
        return True


class _Reader(Generic[M]):
    """A model's columns, and the converters that the ORM would apply to their values."""

    def __init__(self, model: type[M]) -> None:
        fields = model._meta.concrete_fields
        self.model, self.table = model, _table(model)
        self.names = [field.attname for field in fields]
        self.columns = [f"{self.table}.{_quote(field.column)}" for field in fields]
        self._converters = [
            (index, column, convert)
            for index, column in enumerate(field.get_col(model._meta.db_table) for field in fields)
            for convert in (
                *connection.ops.get_db_converters(column),
                *column.get_db_converters(connection),
            )
        ]

    def read(self, found: Sequence[Any], database: BaseDatabaseWrapper) -> M:
        values = list(found)
        for index, column, convert in self._converters:
            values[index] = convert(values[index], column, database)
        return self.model.from_db(DEFAULT_DB_ALIAS, self.names, values)


def _values(row: Model, fields: Fields, database: BaseDatabaseWrapper, *, add: bool) -> list[Any]:
    return [field.get_db_prep_save(field.pre_save(row, add), database) for field in fields]


def _fields_to_insert(row: Model) -> Fields:
    """A column that is left out gets its `db_default` from the database."""
    return tuple(
        field
        for field in row._meta.concrete_fields
        if not (field.primary_key or field.generated)
        and not isinstance(getattr(row, field.attname), DatabaseDefault)
    )


@cache
def _select(model: type[Model], related: str) -> tuple[str, _Reader[Any], _Reader[Any] | None]:
    own, other = _Reader(model), None
    columns, source = own.columns, own.table
    if related:
        key: Any = model._meta.get_field(related)
        other = _Reader(key.related_model)
        columns = columns + other.columns
        source += f" JOIN {other.table} ON {_key(other.model)} = {own.table}.{_quote(key.column)}"
    return f"SELECT {', '.join(columns)} FROM {source} WHERE {_key(model)} = %s", own, other


@cache
def _update(
    model: type[Model], names: tuple[str, ...], checked: tuple[str, ...]
) -> tuple[str, Fields]:
    fields = [field for field in model._meta.concrete_fields if field.name in names]
    changes = ", ".join(f"{_quote(field.column)} = %s" for field in fields)
    conditions = " AND ".join(f"{name} = %s" for name in (_key(model), *map(_quote, checked)))
    return f"UPDATE {_table(model)} SET {changes} WHERE {conditions}", (*fields, model._meta.pk)


@cache
def _insert(fields: Fields, count: int) -> str:
    # PostgreSQL would take a value in this place for text, unless it is cast.
    is_cast = connection.vendor == "postgresql"
    one = ", ".join(f"%s::{field.db_type(connection)}" if is_cast else "%s" for field in fields)
    columns = ", ".join(_quote(field.column) for field in fields)
    source = f"SELECT * FROM (VALUES {', '.join([f'({one})'] * count)}) AS added"
    return f"INSERT INTO {_table(fields[0].model)} ({columns}) {source}"


def _table(model: type[Model]) -> str:
    return _quote(model._meta.db_table)


def _key(model: type[Model]) -> str:
    return f"{_table(model)}.{_quote(model._meta.pk.column)}"


def _quote(name: str | None) -> str:
    return connection.ops.quote_name(str(name))
