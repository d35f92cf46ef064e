"""How migrations create tables. Old migrations rely on these, so they must not change."""

from typing import Any

import sqlalchemy as sa
from alembic import op


def column(name: str, kind: Any = sa.Text, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, **{"nullable": False, **options})


def table(name: str, key: list[str], *columns: sa.Column[Any], **links: str) -> None:
    foreign_keys = [
        sa.ForeignKeyConstraint([own], [target], name=f"fk_{name}_{own}")
        for own, target in links.items()
    ]
    op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"), *foreign_keys)


def identity(name: str, unique: list[str], *columns: sa.Column[Any], **links: str) -> None:
    constraint: Any = sa.UniqueConstraint(*unique, name="_".join(["uq", name, *unique]))
    table(name, ["id"], column("id"), *columns, constraint, **links)


def history(name: str, index: list[str], *columns: sa.Column[Any], **links: str) -> None:
    record = [column(each) for each in ("operation", "author", "created_at")]
    supersedes = column("supersedes", nullable=True)
    table(name, ["id"], column("id"), supersedes, *record, *columns, **links)
    for indexed in filter(None, (["supersedes"], index)):
        op.create_index("_".join(["ix", name, *indexed]), name, indexed)
