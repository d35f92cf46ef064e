"""What a study holds now: its units, rubrics, submissions, files and raters."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import inf
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, exists, func, or_, select, true

from goldpin.db import tables
from goldpin.db.rows import plain_rows
from goldpin.db.tables import is_current
from goldpin.model.files import FileKind, PreservedFile
from goldpin.model.hashing import hash_wording
from goldpin.model.rubric import FINAL, Item, self_contained
from goldpin.model.verdicts import Role

# Stands for the hash of a wording or of files that the study did not have yet.
UNKNOWN = ""


@dataclass(frozen=True)
class Unit:
    id: str
    project_id: str
    project: str
    name: str


@dataclass(frozen=True)
class Version:
    """The current version of an item's wording or of a submission's files."""

    id: str | None = None
    sha256: str = UNKNOWN
    is_first_known: bool = True

    def answered_by(self, sha256: str) -> bool:
        """Every label counts until the wording or the files come. One that then names no hash
        belongs to the first that came.
        """
        return self.sha256 in (sha256, UNKNOWN) or (sha256 == UNKNOWN and self.is_first_known)


@dataclass(frozen=True)
class StoredItem:
    id: str
    unit_id: str
    item: Item
    version: Version
    position: int
    from_rubric: bool
    withdrawn: bool


@dataclass(frozen=True)
class Submission:
    id: str
    unit: Unit
    run_id: str
    system: str
    attempt: int
    version: Version


@dataclass(frozen=True)
class Rater:
    id: str
    name: str
    role: Role


def load_units(connection: Connection, project_id: str | None = None) -> list[Unit]:
    """Projects in the order of their import, and each one's units along its timeline.

    Units follow the order that their project states or else their names, T2 before T10.
    """
    versions, units, projects = tables.project_versions, tables.units, tables.projects
    wanted = projects.c.id == project_id if project_id else true()
    orders = select(projects.c.id, versions.c.unit_order).join_from(versions, projects)
    stated = {
        (project, name): index
        for project, names in connection.execute(orders.where(wanted, is_current(versions)))
        for index, name in enumerate(names)
    }
    columns = projects.c.position, units.c.id, units.c.project_id, projects.c.name, units.c.name
    rows = connection.execute(select(*columns).join_from(units, projects).where(wanted)).all()
    natural = {name: natural_order(name) for name in {row[-1] for row in rows}}

    def rank(row: Sequence[Any]) -> tuple[object, ...]:
        position, _, project, _, name = row
        return position, name == FINAL, stated.get((project, name), inf), natural[name]

    return [Unit(*row[1:]) for row in sorted(rows, key=rank)]


def load_items(
    connection: Connection, unit_ids: Collection[str] | None = None, *, with_withdrawn: bool = False
) -> dict[str, list[StoredItem]]:
    """Each unit's rubric, in order, by the unit's id.

    Without the withdrawn items, it is also without the dependencies on them.
    """
    items, versions = tables.items, tables.item_versions
    query = select(versions, items.c.unit_id, items.c.key).join(items)
    if unit_ids is not None:
        query = query.where(items.c.unit_id.in_(unit_ids))
    rows = plain_rows(connection.execute(query.order_by(versions.c.position, items.c.key)))
    current = _current_versions(
        [(r.item_id, r.id, r.supersedes, _wording_hash(r.description, r.guidance)) for r in rows]
    )
    rubrics: dict[str, list[StoredItem]] = defaultdict(list)
    for row in rows:
        version = current[row.item_id]
        if version.id == row.id and (with_withdrawn or not row.withdrawn):
            rubrics[row.unit_id].append(stored_item(row, version))
    if not with_withdrawn:
        for rubric in rubrics.values():
            for index, item in enumerate(self_contained([each.item for each in rubric])):
                if item is not rubric[index].item:
                    rubric[index] = replace(rubric[index], item=item)
    return rubrics


def count_items(connection: Connection, unit_ids: Collection[str]) -> dict[str, int]:
    """The size of each unit's rubric, without loading it."""
    items = tables.items
    query = select(items.c.unit_id, func.count()).where(items.c.unit_id.in_(unit_ids), is_in_use())
    return dict(connection.execute(query.group_by(items.c.unit_id)).all())


def load_wordings(connection: Connection, unit_ids: Collection[str]) -> dict[str, Version]:
    """By id, the version of each item that `load_items` would give."""
    items, versions = tables.items, tables.item_versions
    columns = versions.c["item_id", "id", "supersedes", "description", "guidance"]
    query = select(*columns).join(items).where(items.c.unit_id.in_(unit_ids), is_in_use())
    rows = connection.execute(query.order_by(versions.c.position))
    return _current_versions(
        [(item, key, supersedes, _wording_hash(*words)) for item, key, supersedes, *words in rows]
    )


@cache
def is_in_use() -> ColumnElement[bool]:
    """True for the rows of `items` that are not withdrawn."""
    versions = tables.item_versions.alias()
    own = versions.c.item_id == tables.items.c.id
    return exists().where(own, is_current(versions), ~versions.c.withdrawn)


def load_submissions(connection: Connection, run_id: str | None = None) -> list[Submission]:
    """In the order of their units, then by system and attempt."""
    submissions, runs, versions = tables.submissions, tables.runs, tables.submission_versions
    history = select(*versions.c["submission_id", "id", "supersedes", "sha256"])
    query = select(*runs.c["system", "attempt"], *submissions.c["id", "run_id", "unit_id"])
    project_id = None
    if run_id:
        project_id = connection.scalar(select(runs.c.project_id).where(runs.c.id == run_id))
        # Through its project's units, which is the way that the index offers.
        units = select(tables.units.c.id).where(tables.units.c.project_id == project_id)
        own = submissions.c.unit_id.in_(units), submissions.c.run_id == run_id
        history, query = history.join(submissions).where(*own), query.where(*own)
    current, unknown = _current_versions(connection.execute(history).all()), Version()
    by_unit: dict[str, list[tuple[str, int, str, str]]] = defaultdict(list)
    rows = connection.execute(query.join_from(submissions, runs)).all()
    for system, attempt, key, run, unit_id in rows:
        by_unit[unit_id].append((system, attempt, key, run))
    return [
        Submission(key, unit, run, system, attempt, current.get(key, unknown))
        for unit in load_units(connection, project_id)
        for system, attempt, key, run in sorted(by_unit[unit.id])
    ]


def withdrawn_projects(connection: Connection) -> dict[str, str]:
    """The reason for each, by the project's id. Nothing in them is reviewed or counted."""
    withdrawals = tables.withdrawals
    rows = connection.execute(select(withdrawals).where(is_current(withdrawals)))
    return {row.project_id: row.reason for row in rows if row.withdrawn}


def load_raters(connection: Connection) -> list[Rater]:
    rows = connection.execute(select(tables.raters))
    raters = (Rater(row.id, row.name, Role(row.role)) for row in rows)
    return sorted(raters, key=lambda rater: (rater.name, rater.role))


def load_brief(connection: Connection, unit_id: str) -> tuple[str, list[str]]:
    """A unit's brief, and the inputs that it names."""
    versions = tables.unit_versions
    row = connection.execute(
        select(versions).where(versions.c.unit_id == unit_id, is_current(versions))
    ).first()
    return (row.brief, row.named_inputs) if row else ("", [])


def load_submission_files(connection: Connection, submission: Submission) -> list[PreservedFile]:
    files = tables.submission_files
    rows = connection.execute(select(files).where(files.c.version_id == submission.version.id))
    found = (PreservedFile(row.name, row.sha256, FileKind(row.kind)) for row in rows)
    return sorted(found, key=lambda file: natural_order(file.path))


def load_materials(
    connection: Connection, unit_id: str, run_id: str, kind: FileKind
) -> list[PreservedFile]:
    """The inputs that arrive at a unit, or its reference answers, as one run had them.

    A run's own files replace shared ones of the same name.
    """
    materials = tables.materials
    rows = connection.execute(
        select(materials)
        .filter_by(unit_id=unit_id, kind=kind)
        .where(or_(materials.c.run_id.is_(None), materials.c.run_id == run_id))
        .where(is_current(materials))
        .order_by(materials.c.run_id.is_not(None))
    )
    hashes = {row.name: row.sha256 for row in rows}
    return [PreservedFile(name, hashes[name], kind) for name in sorted(hashes, key=natural_order)]


def _wording_hash(description: str, guidance: str) -> str:
    return hash_wording(description, guidance) if description else UNKNOWN


def _current_versions(history: Sequence[tuple[str, str, str | None, str]]) -> dict[str, Version]:
    """From every version's owner, id, predecessor and hash, each owner's current version."""
    superseded = {supersedes for _, _, supersedes, _ in history}
    first: dict[str, str] = {}
    changed = {
        owner
        for owner, _, _, sha256 in history
        if sha256 != UNKNOWN and first.setdefault(owner, sha256) != sha256
    }
    return {
        owner: Version(key, sha256, owner not in changed)
        for owner, key, _, sha256 in history
        if key not in superseded
    }


def stored_item(row: Row[Any], version: Version) -> StoredItem:
    """From a row of `item_versions`, joined to its item."""
    item = Item(
        key=row.key,
        description=row.description,
        weight=int(row.weight) if row.weight.is_integer() else row.weight,
        hurdle=row.hurdle,
        bonus=row.bonus,
        depends_on=tuple(row.depends_on),
        scope=tuple(row.scope),
        tags={name: tuple(values) for name, values in row.tags.items()},
        guidance=row.guidance,
    )
    return StoredItem(
        row.item_id, row.unit_id, item, version, row.position, row.from_rubric, row.withdrawn
    )


def natural_order(name: str) -> list[str | int]:
    parts = re.split(r"([0-9]{1,18})", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
