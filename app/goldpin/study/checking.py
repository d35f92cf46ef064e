"""Verifies the database and every preserved file."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Connection, select

from goldpin.db import tables
from goldpin.model.errors import StorageError
from goldpin.model.hashing import hash_bytes, hash_files
from goldpin.study.labels import Labels
from goldpin.study.releases.shelf import load_releases, release_content
from goldpin.study.store import Location, Store


@dataclass(frozen=True)
class CheckReport:
    files: int
    problems: list[str]

    @property
    def ok(self) -> bool:
        return not self.problems


def check_study(location: Location) -> CheckReport:
    """Damage is a finding, not an error, even where it keeps the study from opening."""
    files, problems = 0, list[str]()
    try:
        with Store.open(location, returned=True) as store, store.read() as connection:
            problems += _database_problems(connection)
            hashes = connection.scalars(select(tables.blobs.c.sha256)).all()
            files = len(hashes)
            problems += _file_problems(connection, set(hashes))
            problems += _submission_problems(connection)
            problems += _label_problems(connection)
            problems += _release_problems(connection)
    except StorageError as error:
        if not error.damaged:
            raise
        problems.append(str(error))
    return CheckReport(files, problems)


def _database_problems(connection: Connection) -> Iterator[str]:
    if connection.dialect.name != "sqlite":
        return  # PostgreSQL enforces its links at every write
    for (message,) in connection.exec_driver_sql("PRAGMA integrity_check"):
        if message != "ok":
            yield f"The database is damaged: {message}"
    for table, row, parent, _ in connection.exec_driver_sql("PRAGMA foreign_key_check"):
        yield f"Row {row} of {table} refers to something that is missing from {parent}."


def _file_problems(connection: Connection, stored: set[str]) -> Iterator[str]:
    names: dict[str, str] = {}
    for table in (tables.materials, tables.submission_files):
        names |= {row.sha256: row.name for row in connection.execute(select(table))}
    blobs = tables.blobs
    for sha256 in sorted(stored | names.keys()):
        data = connection.scalar(select(blobs.c.data).where(blobs.c.sha256 == sha256))
        if not isinstance(data, bytes) or hash_bytes(data) != sha256:
            fault = "is missing" if data is None else "no longer matches its hash"
            yield f"The preserved file {names.get(sha256, '')} ({sha256}) {fault}."


def _submission_problems(connection: Connection) -> Iterator[str]:
    files: dict[str, dict[str, str]] = defaultdict(dict)
    for row in connection.execute(select(tables.submission_files)):
        files[row.version_id][row.name] = row.sha256
    for row in connection.execute(select(tables.submission_versions)):
        if hash_files(files[row.id]) != row.sha256:
            yield f"The list of files of submission {row.submission_id} no longer matches its hash."


def _label_problems(connection: Connection) -> Iterator[str]:
    try:
        Labels(connection)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        yield f"A verdict, finding or item cannot be read ({error!r})."


def _release_problems(connection: Connection) -> Iterator[str]:
    for release in load_releases(connection):
        try:
            release_content(connection, release)
        except StorageError as error:
            yield str(error)
