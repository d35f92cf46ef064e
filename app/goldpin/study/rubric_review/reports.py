"""What reviewers have reported about the rubric: flags on items, and gaps.

Those from a practice round are included, since that is when a rubric is first tried.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import Connection

from goldpin.db import tables
from goldpin.model.findings import Finding
from goldpin.model.verdicts import Role
from goldpin.model.worksheet import Flag, FlagKind
from goldpin.study.catalogue import (
    StoredItem,
    Submission,
    load_raters,
    load_submissions,
    withdrawn_projects,
)
from goldpin.study.history import finding_from, latest
from goldpin.study.rubric_review.notes import Action, Note, load_notes


class State(StrEnum):
    OPEN = "open"
    DISMISSED = "dismissed"
    REWORDED = "reworded"  # the flag is about an earlier wording
    COVERED = "covered"  # an item was added for the gap
    WITHDRAWN = "withdrawn"  # its item or its project


@dataclass(frozen=True)
class Report:
    id: str
    reviewer: str
    submission: Submission
    state: State
    reason: str  # the lead's, for closing it


@dataclass(frozen=True)
class FlagReport(Report):
    """Its id is that of the flag's row, so a dismissed flag is open again once it is changed."""

    item: StoredItem
    flag: Flag


@dataclass(frozen=True)
class GapReport(Report):
    finding: Finding


class Reports:
    def __init__(
        self, connection: Connection, rubrics: Mapping[str, Sequence[StoredItem]] | None = None
    ) -> None:
        """`rubrics` has the withdrawn items too. Without it, only the gaps are read."""
        self.notes = load_notes(connection)
        self.withdrawn_projects = withdrawn_projects(connection)
        self._submissions = {each.id: each for each in load_submissions(connection)}
        self._people = {r.id: r.name for r in load_raters(connection) if r.role is not Role.JUDGE}
        items = {each.id: each for rubric in (rubrics or {}).values() for each in rubric}
        self.flags = self._load_flags(connection, items)
        self.gaps = self._load_gaps(connection)

    def _load_flags(
        self, connection: Connection, items: Mapping[str, StoredItem]
    ) -> list[FlagReport]:
        found: dict[tuple[object, ...], FlagReport] = {}
        for row in connection.execute(latest(tables.flags).order_by("created_at", "id")):
            if row.kind is None or (item := items.get(row.item_id)) is None:
                continue
            submission = self._submissions[row.submission_id]
            state, reason = self._standing(row.id, submission)
            if state is State.OPEN and item.withdrawn:
                state = State.WITHDRAWN
            elif state is State.OPEN and not item.version.answered_by(row.item_sha256):
                state = State.REWORDED
            flag, reviewer = Flag(FlagKind(row.kind), row.note), self._people[row.rater_id]
            # Where a reviewer's work forked, equal flags count once.
            found.setdefault(
                (reviewer, submission.id, item.id, row.item_sha256, flag),
                FlagReport(row.id, reviewer, submission, state, reason, item, flag),
            )
        return list(found.values())

    def _load_gaps(self, connection: Connection) -> list[GapReport]:
        found: dict[tuple[str, str, Finding], GapReport] = {}
        for row in connection.execute(latest(tables.findings).order_by("created_at", "id")):
            submission, reviewer = (
                self._submissions[row.submission_id],
                self._people.get(row.rater_id),
            )
            is_current = not row.removed and submission.version.answered_by(row.submission_sha256)
            if not reviewer or row.item_keys or not is_current:
                continue
            if (finding := finding_from(row)) != Finding(finding.id):
                standing = self._standing(finding.id, submission)
                report = GapReport(finding.id, reviewer, submission, *standing, finding)
                found[reviewer, submission.id, finding] = report
        return list(found.values())

    def _standing(self, report_id: str, submission: Submission) -> tuple[State, str]:
        notes: Sequence[Note] = self.notes.get(report_id, ())
        if notes and notes[-1].action is not Action.REOPEN:
            covered = notes[-1].action is Action.COVER
            return State.COVERED if covered else State.DISMISSED, notes[-1].reason
        if submission.unit.project_id in self.withdrawn_projects:
            return State.WITHDRAWN, ""
        return State.OPEN, ""
