"""Results that are read in bulk."""

from collections import namedtuple
from functools import cache
from typing import Any

from sqlalchemy import Result


def plain_rows(result: Result[Any]) -> list[Any]:
    """As named tuples, whose fields are several times quicker to read than a database row's."""
    return list(map(_row_type(*result.keys())._make, result.all()))


@cache
def _row_type(*columns: str) -> Any:
    return namedtuple("PlainRow", columns)
