"""Reading the append-only tables: which rows are current, and what they answered."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from sqlalchemy import Row, Select, Table, select

from goldpin.db.tables import is_current
from goldpin.model.findings import Finding, Pin
from goldpin.study.catalogue import StoredItem, Submission


class _Superseding(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def supersedes(self) -> str | None: ...


class _Answer(Protocol):
    @property
    def item_sha256(self) -> str: ...
    @property
    def submission_sha256(self) -> str: ...


R = TypeVar("R", bound=_Superseding)


def latest(table: Table, **equal: str) -> Select[Any]:
    """The rows of a history table that nothing supersedes, stale ones included."""
    return select(table).filter_by(**equal).where(is_current(table))


def heads(history: Sequence[R]) -> list[R]:
    """As `latest`, for rows that are already loaded."""
    superseded = {row.supersedes for row in history}
    return [row for row in history if row.id not in superseded]


def superseding(current: Iterable[Row[Any]]) -> Sequence[str | None]:
    """What new rows supersede: one per head, so that a change ends every branch of forked work."""
    return [head.id for head in current] or [None]


def last_that(holds: Callable[[R], bool], head: R, by_id: Mapping[str, R]) -> R | None:
    """Goes back from a row through those that it superseded."""
    row: R | None = head
    passed: set[str] = set()
    while row is not None and not holds(row) and row.id not in passed:
        passed.add(row.id)
        row = by_id.get(row.supersedes or "")
    return row if row is not None and holds(row) else None


def answers(row: _Answer, submission: Submission, item: StoredItem) -> bool:
    """Whether a row is about the wording and the files as they are now."""
    same_files = submission.version.answered_by(row.submission_sha256)
    return same_files and item.version.answered_by(row.item_sha256)


def pins_from(stored: Iterable[Mapping[str, Any]]) -> tuple[Pin, ...]:
    return tuple(map(Pin.from_json, stored))


def finding_from(row: Row[Any]) -> Finding:
    return Finding(row.finding_id, row.kind, row.note, pins_from(row.pins), tuple(row.item_keys))
