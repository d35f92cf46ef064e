"""Rows that are read and written in bulk."""

from collections import namedtuple
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, Result, Table

_MANY = 100


def plain_rows(result: Result[Any]) -> list[Any]:
    """As named tuples, whose fields are several times quicker to read than a database row's."""
    return list(map(_row_type(*result.keys())._make, result.all()))


def insert_rows(connection: Connection, table: Table, rows: Sequence[Mapping[str, Any]]) -> None:
    """On SQLite, preparing values row by row would cost as much as storing them."""
    dialect, names = connection.dialect, list(rows[0])
    if dialect.name != "sqlite" or len(rows) < _MANY:
        connection.execute(table.insert(), rows)
        return
    columns: list[Iterable[Any]] = []
    for name in names:
        prepare = table.c[name].type.dialect_impl(dialect).bind_processor(dialect)
        values = map(itemgetter(name), rows)
        columns.append(map(prepare, values) if prepare else values)
    listed = ", ".join(map(dialect.identifier_preparer.quote, names))
    statement = f"INSERT INTO {table.name} ({listed}) VALUES ({', '.join('?' * len(names))})"
    connection.exec_driver_sql(statement, list(zip(*columns, strict=True)))


@cache
def _row_type(*columns: str) -> Any:
    return namedtuple("PlainRow", columns)
