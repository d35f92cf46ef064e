"""What a study holds now: its units, rubrics, submissions, files and raters."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from sqlalchemy import Connection, Row, or_, select, true

from goldpin.db import tables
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


def load_units(connection: Connection) -> list[Unit]:
    """Projects in the order of their import, and each one's units along its timeline.

    Units follow the order that their project states or else their names, T2 before T10.
    """
    versions = tables.project_versions
    stated = {
        (row.project_id, name): index
        for row in connection.execute(select(versions).where(is_current(versions)))
        for index, name in enumerate(row.unit_order)
    }
    units, projects = tables.units, tables.projects
    rows = connection.execute(
        select(units, projects.c.name.label("project"), projects.c.position).join(projects)
    )

    def rank(row: Row[Any]) -> tuple[object, ...]:
        place = stated.get((row.project_id, row.name), inf)
        return row.position, row.name == FINAL, place, natural_order(row.name)

    return [Unit(row.id, row.project_id, row.project, row.name) for row in sorted(rows, key=rank)]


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
    rows = connection.execute(query.order_by(versions.c.position, items.c.key)).all()
    current = _current_versions(
        (row.item_id, row, hash_wording(row.description, row.guidance) if row.description else "")
        for row in rows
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


def load_submissions(connection: Connection, run_id: str | None = None) -> list[Submission]:
    """In the order of their units, then by system and attempt."""
    submissions, runs = tables.submissions, tables.runs
    wanted = submissions.c.run_id == run_id if run_id else true()
    rows = connection.execute(select(tables.submission_versions).join(submissions).where(wanted))
    versions = _current_versions((row.submission_id, row, row.sha256) for row in rows)
    by_unit: dict[str, list[Row[Any]]] = defaultdict(list)
    query = select(submissions, runs.c.system, runs.c.attempt).join(runs).where(wanted)
    for row in connection.execute(query):
        by_unit[row.unit_id].append(row)
    return [
        Submission(
            row.id, unit, row.run_id, row.system, row.attempt, versions.get(row.id, Version())
        )
        for unit in load_units(connection)
        for row in sorted(by_unit[unit.id], key=lambda row: (row.system, row.attempt))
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


def _current_versions(history: Iterable[tuple[str, Row[Any], str]]) -> dict[str, Version]:
    """From every version's owner, row and hash, each owner's current version."""
    history = list(history)
    superseded = {row.supersedes for _, row, _ in history}
    known: dict[str, set[str]] = defaultdict(set)
    for owner, _, sha256 in history:
        if sha256 != UNKNOWN:
            known[owner].add(sha256)
    return {
        owner: Version(row.id, sha256, is_first_known=len(known[owner]) <= 1)
        for owner, row, sha256 in history
        if row.id not in superseded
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
