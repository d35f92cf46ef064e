"""How a release is kept: its gold as compressed JSON Lines, beside the facts of its data card."""

import gzip
import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, select

from goldpin.db import tables
from goldpin.model.errors import StorageError
from goldpin.model.hashing import hash_bytes
from goldpin.study.names import choose


@dataclass(frozen=True)
class Release:
    id: str
    name: str
    sha256: str  # of its gold as JSON Lines
    created_at: str
    about: Mapping[str, Any]


def load_releases(connection: Connection) -> list[Release]:
    """Oldest first."""
    kept = tables.releases.c
    query = select(kept.id, kept.name, kept.sha256, kept.created_at, kept.about)
    return sorted(
        (Release(*row) for row in connection.execute(query)),
        key=lambda release: (release.created_at, release.name),
    )


def find_release(connection: Connection, name: str) -> Release:
    return choose("release", name, {each.name: each for each in load_releases(connection)})


def release_rows(connection: Connection, name: str) -> list[dict[str, Any]]:
    """The gold rows as they were frozen, with real names."""
    release = find_release(connection, name)
    kept = tables.releases.c
    packed = connection.execute(select(kept.content).where(kept.id == release.id)).scalar_one()
    try:
        content = gzip.decompress(packed)
    except (OSError, EOFError, zlib.error):
        content = None
    if content is None or hash_bytes(content) != release.sha256:
        raise StorageError(
            f"The release “{release.name}” no longer matches its hash.", damaged=True
        )
    return [json.loads(line) for line in content.splitlines()]
