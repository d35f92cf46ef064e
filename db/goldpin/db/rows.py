"""Results that are read in bulk."""

from collections import namedtuple
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from sqlalchemy import Result


def plain_rows(result: Result[Any]) -> list[Any]:
    """As named tuples, whose fields are several times quicker to read than a database row's."""
    return list(map(_maker(*result.keys()), result.all()))


@cache
def _maker(*columns: str) -> Callable[[Iterable[Any]], Any]:
    return namedtuple("PlainRow", columns)._make
