"""An open study, and the transactions through which everything reads and writes it."""

import getpass
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self
from uuid import uuid4

from sqlalchemy import Connection, Table, select
from sqlalchemy.exc import DBAPIError

from goldpin.db import addresses, engines, tables, versions
from goldpin.db.link import Link
from goldpin.db.rows import insert_rows
from goldpin.model.errors import InputError, LoginError, StorageError
from goldpin.study.holder import Holder, ReturnedFileError, load_holder

Location = str | os.PathLike[str]

_LOCK_TIMEOUT = "55P03"
_NO_ANSWER = re.compile("refused|timeout|unreachable|closed|starting up|shutting down", re.I)


def public_name(location: Location) -> str:
    """The location without any password."""
    return addresses.public_name(os.fspath(location))


def address_to_remember(location: str) -> str:
    """A URL with its options and without any password, or a file's full path."""
    if addresses.is_url(location):
        return addresses.without_password(location)
    return str(Path(location).resolve())


def new_id() -> str:
    return uuid4().hex


class Writer:
    """One operation's transaction. Added rows are inserted in bulk, by `flush` or at the end."""

    def __init__(self, connection: Connection, operation: str, author: str) -> None:
        self.connection = connection
        self._record = {
            "supersedes": None,
            "operation": operation,
            "author": author,
            "created_at": datetime.now(UTC).isoformat(timespec="microseconds"),
        }
        self._rows: dict[Table, list[dict[str, Any]]] = defaultdict(list)

    def add(self, table: Table, /, **values: Any) -> str:
        """Append a row, and return its new id."""
        record = self._record if "supersedes" in table.c else {}
        row_id = new_id()
        self._rows[table].append({"id": row_id, **record, **values})
        return row_id

    def flush(self) -> None:
        for table in tables.metadata.tables.values():  # declared parents first
            if rows := self._rows.pop(table, None):
                insert_rows(self.connection, table, rows)


class Store:
    """A study file or database. Use `Store.open` or `open_or_create`."""

    def __init__(self, location: Location) -> None:
        self.location = os.fspath(location)
        self.name = public_name(location)
        self.holder: Holder | None = None  # set where the file is a packet
        self._engine = engines.connect(self.location)
        self._link = Link(self._engine)

    @classmethod
    def open(cls, location: Location, *, returned: bool = False) -> Self:
        """Work that was sent back makes sense only to code that asks for `returned` files."""
        store = cls(location)
        try:
            store._require_current_format()
            with store.read() as connection:
                store.holder = load_holder(connection)
            if store.holder and store.holder.is_return and not returned:
                raise ReturnedFileError(store.holder, store.name)
        except BaseException:
            store.close()
            raise
        return store

    @property
    def is_shared(self) -> bool:
        """Whether it is a database, not a file."""
        return addresses.is_url(self.location)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._explained("read"), self._link.connect() as connection:
            engines.begin(connection, writing=False)
            yield connection

    @contextmanager
    def write(
        self, operation: str, author: str | None = None, *, keep: bool = True
    ) -> Iterator[Writer]:
        """All or nothing. With `keep=False` the operation is a rehearsal, and is rolled back.

        An operation without an `author` is the lead's. A packet takes only its holder's.
        """
        if self.holder and author != self.holder.name:
            raise InputError(self.holder.refusal(self.name))
        with self._explained("save to"), self._link.connect() as connection:
            engines.begin(connection, writing=True)
            writer = Writer(connection, operation, author or _login_name())
            yield writer
            if keep:
                writer.flush()
                connection.commit()

    def file_bytes(self, sha256: str) -> bytes:
        blobs = tables.blobs
        with self.read() as connection:
            data: bytes | None = connection.scalar(
                select(blobs.c.data).where(blobs.c.sha256 == sha256)
            )
        if data is None:
            raise StorageError(f"{self.name} has lost a preserved file ({sha256}).")
        return data

    def close(self) -> None:
        self._link.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _require_current_format(self) -> None:
        if not self.is_shared and not Path(self.location).is_file():
            raise InputError(f"There is no study at {self.name}.")
        with self.read() as connection:
            version = versions.format_version(connection)
        if version is None and not study_exists(self.location):
            raise InputError(f"{self.name} is empty. Import into it, or copy a study to it.")
        if version is None:
            raise InputError(f"{self.name} is not a Goldpin study.")
        if versions.is_older(version):
            self._upgrade(version)
        elif version != versions.FORMAT_VERSION:
            raise InputError(
                f"{self.name} has format {version}, and this Goldpin reads up to "
                f"{versions.FORMAT_VERSION}. Install a newer Goldpin to open it."
            )

    def _upgrade(self, version: str) -> None:
        """A file is first copied beside itself, since an older Goldpin cannot read the result."""
        with self.write("upgrade") as writer:
            if not self.is_shared:
                path = Path(self.location)
                try:
                    engines.back_up(path, path.with_name(f"{path.name}.format-{version}.bak"))
                except OSError as error:
                    message = f"Could not back up {self.name} before upgrading it: {error}."
                    raise StorageError(message) from error
            versions.upgrade(writer.connection)

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            code = getattr(error.orig, "sqlite_errorname", "")
            if code == "SQLITE_NOTADB":
                raise InputError(f"{self.name} is not a Goldpin study.") from error
            cause = str(error.orig).splitlines()[0].rstrip(".")
            if self.is_shared:
                cause = _server_trouble(error, cause)
            message = f"Could not {verb} {self.name}: {cause}."
            if "password" in cause:
                raise LoginError(message) from error
            raise StorageError(message, damaged=code.startswith("SQLITE_CORRUPT")) from error


def study_exists(location: Location) -> bool:
    """False where a study can be created: no file, an empty file or an empty database."""
    if not addresses.is_url(os.fspath(location)):
        path = Path(location)
        return path.exists() and (path.is_dir() or path.stat().st_size > 0)
    with Store(location) as store, store.read() as connection:
        return not versions.is_empty(connection)


@contextmanager
def open_or_create(location: Location, operation: str, *, keep: bool = True) -> Iterator[Writer]:
    """One operation on a study that may not exist yet. If it fails, no study is left behind."""
    if study_exists(location):
        with Store.open(location) as store, store.write(operation, keep=keep) as writer:
            yield writer
        return
    with create_empty(location, operation, keep=keep) as writer:
        writer.add(tables.study)
        yield writer


@contextmanager
def create_empty(location: Location, operation: str, *, keep: bool = True) -> Iterator[Writer]:
    """The tables of a new study, with no row at all. If the operation fails, nothing is left."""
    with _new_store(location, keep) as store, store.write(operation, keep=keep) as writer:
        if not versions.is_empty(writer.connection):
            raise StorageError(f"Something else created {store.name} meanwhile. Try again.")
        if not engines.holds_any_text(writer.connection):
            raise InputError(f"{store.name} cannot hold all text. Create it with ENCODING 'UTF8'.")
        versions.upgrade(writer.connection)
        yield writer


@contextmanager
def _new_store(location: Location, keep: bool) -> Iterator[Store]:
    if addresses.is_url(os.fspath(location)):
        with Store(location) as store:
            yield store
        return
    path = Path(location)
    unfinished = path.with_name(f".{path.name}.{new_id()[:8]}.new")
    try:
        unfinished.touch()
    except OSError as error:
        raise InputError(f"Could not create {path}: {error.strerror}.") from error
    try:
        with Store(unfinished) as store:
            store.name = str(path)
            yield store
        if keep:
            if study_exists(path):
                raise StorageError(f"Something else created {path} meanwhile. Try again.")
            unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def _server_trouble(error: DBAPIError, cause: str) -> str:
    """The server's own words, without the driver's preamble."""
    state = getattr(error.orig, "sqlstate", None)
    if state == _LOCK_TIMEOUT:
        return "someone else's long operation is still writing to it"
    words = cause.rpartition("failed: ")[2].removeprefix("FATAL:").strip()
    if error.connection_invalidated or _NO_ANSWER.search(words):
        return f"the database server is not answering ({words})"
    return words


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # an account without a name, as in some containers
        return "lead"
