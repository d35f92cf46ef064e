"""The current verdicts, findings and adjudications of a study.

A row is current while nothing supersedes it and it answers the wording and the files as they are
now. One on older wording or files is stale: it is kept, and does not count. Nor does a practice
round, or anything in a withdrawn project.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, Row, select

from goldpin.db import tables
from goldpin.model.findings import Finding
from goldpin.model.verdicts import Role, Verdict, passed
from goldpin.study.catalogue import (
    Rater,
    Submission,
    load_items,
    load_raters,
    load_submissions,
    load_units,
    withdrawn_projects,
)
from goldpin.study.history import answers, finding_from, heads, last_that, latest, pins_from
from goldpin.study.plan import Plan
from goldpin.study.slots import Adjudication, Label, Purpose, Slot

_Key = tuple[str, str]  # the ids of a submission and of an item or a rater


class Labels:
    """A snapshot of the whole study, for counts, scores and exports."""

    def __init__(self, connection: Connection) -> None:
        withdrawn = withdrawn_projects(connection)
        self.units = [unit for unit in load_units(connection) if unit.project_id not in withdrawn]
        self.submissions = [
            each for each in load_submissions(connection) if each.unit.project_id not in withdrawn
        ]
        self.rubrics = load_items(connection, [u.id for u in self.units] if withdrawn else None)
        self.raters = load_raters(connection)
        self.plan = Plan(connection)
        self.stale_verdicts = 0  # with those on withdrawn items and projects
        self.practice_verdicts = 0
        self._submissions = {submission.id: submission for submission in self.submissions}
        self._items = {item.id: item for rubric in self.rubrics.values() for item in rubric}
        self._raters = {rater.id: rater for rater in self.raters}
        self._labels: dict[_Key, list[Label]] = defaultdict(list)
        self._blind_labels: dict[_Key, list[Label]] = defaultdict(list)
        self._adjudications: dict[_Key, list[Adjudication]] = defaultdict(list)
        self._blind_adjudications: dict[_Key, list[Adjudication]] = defaultdict(list)
        self._findings: dict[_Key, list[Finding]] = defaultdict(list)
        self._load_verdicts(connection)
        self._load_adjudications(connection)
        self._load_findings(connection)
        self._failures = {
            (row.submission_id, row.rater_id): row.failure
            for row in connection.execute(latest(tables.judgings))
            if self._is_on_current_files(row)
        }

    def slots(self, submission: Submission) -> list[Slot]:
        """One per item of the submission's rubric, labelled or not."""
        assigned = self.plan.assigned(submission.id)
        return [
            Slot(
                submission,
                item,
                self._labels.get(key := (submission.id, item.id), ()),
                self._blind_labels.get(key, ()),
                self._adjudications.get(key, ()),
                self._blind_adjudications.get(key, ()),
                assigned,
            )
            for item in self.rubrics.get(submission.unit.id, ())
        ]

    def labelled_slots(self) -> Iterator[Slot]:
        for submission in self.submissions:
            for slot in self.slots(submission):
                if slot.labels or slot.adjudications or slot.blind_labels:
                    yield slot

    def findings(self, submission: Submission, rater: Rater) -> Sequence[Finding]:
        return self._findings.get((submission.id, rater.id), ())

    def gold_findings(self, slot: Slot) -> list[tuple[Rater, Finding]]:
        """Those that an adjudicator kept or, without one, those of whoever failed the item."""
        item = slot.item.item
        if slot.adjudications:
            kept = {key for each in slot.adjudications for key in each.kept_findings}
            return [
                (rater, finding)
                for rater in self.raters
                for finding in self.findings(slot.submission, rater)
                if finding.id in kept
            ]
        critics = (x.rater for x in slot.human_labels() if not passed(item, x.verdict))
        return [
            (rater, finding)
            for rater in dict.fromkeys(critics)
            for finding in self.findings(slot.submission, rater)
            if item.key in finding.items
        ]

    def failure(self, submission: Submission, judge: Rater) -> str | None:
        """Why a judge gave this submission no score. Its verdicts on it still stand."""
        return self._failures.get((submission.id, judge.id))

    def inclusion_probability(self, slot: Slot) -> float | None:
        """None where the label is no part of a random sample."""
        if slot.is_hand_picked():
            return None
        return self.plan.inclusion_probability(slot.submission.id)

    def _load_verdicts(self, connection: Connection) -> None:
        history = connection.execute(select(tables.verdicts).order_by("id")).all()
        by_id = {row.id: row for row in history}
        for head in heads(history):
            if (head.rater_id, head.submission_id) in self.plan.practice:
                self.practice_verdicts += head.verdict is not None
            elif not self._is_current(head):
                self.stale_verdicts += head.verdict is not None
            else:
                self._add_label(self._labels, head)
                if self._raters[head.rater_id].role is not Role.JUDGE:
                    self._add_label(self._blind_labels, last_that(_is_blind, head, by_id))
        for labels in (*self._labels.values(), *self._blind_labels.values()):
            labels.sort(key=lambda label: (label.rater.name, label.rater.role, label.verdict))

    def _add_label(self, slots: dict[_Key, list[Label]], row: Row[Any] | None) -> None:
        if row is None or row.verdict is None:
            return
        label = _label_from(row, self._raters[row.rater_id])
        labels = slots[row.submission_id, row.item_id]
        # Where a rater's work forked, equal verdicts count once.
        if not any(o.rater is label.rater and o.verdict is label.verdict for o in labels):
            labels.append(label)

    def _load_adjudications(self, connection: Connection) -> None:
        history = connection.execute(select(tables.adjudications).order_by("id")).all()
        by_id = {row.id: row for row in history}
        for head in filter(self._is_current, heads(history)):
            blind = last_that(lambda row: not row.judge_seen, head, by_id)
            for slots, row in ((self._adjudications, head), (self._blind_adjudications, blind)):
                if row is not None and not row.taken_back:
                    adjudication = _adjudication_from(row, self._raters[row.rater_id])
                    slots[row.submission_id, row.item_id].append(adjudication)

    def _load_findings(self, connection: Connection) -> None:
        for row in connection.execute(latest(tables.findings).order_by("position", "id")):
            is_practice = (row.rater_id, row.submission_id) in self.plan.practice
            if not row.removed and not is_practice and self._is_on_current_files(row):
                findings = self._findings[row.submission_id, row.rater_id]
                if (finding := finding_from(row)) not in findings:  # once, if its history forked
                    findings.append(finding)

    def _is_current(self, row: Row[Any]) -> bool:
        submission, item = self._submissions.get(row.submission_id), self._items.get(row.item_id)
        return submission is not None and item is not None and answers(row, submission, item)

    def _is_on_current_files(self, row: Row[Any]) -> bool:
        submission = self._submissions.get(row.submission_id)
        return submission is not None and submission.version.answered_by(row.submission_sha256)


def _is_blind(row: Row[Any]) -> bool:
    return bool(row.blind)


def _label_from(row: Row[Any], rater: Rater) -> Label:
    return Label(
        id=row.id,
        rater=rater,
        verdict=Verdict(row.verdict),
        reason=row.reason,
        evidence=tuple(row.evidence),
        pins=pins_from(row.pins),
        blind=row.blind,
        references_shown=row.references_shown,
        submission_sha256=row.submission_sha256,
    )


def _adjudication_from(row: Row[Any], rater: Rater) -> Adjudication:
    return Adjudication(
        id=row.id,
        rater=rater,
        verdict=Verdict(row.verdict) if row.verdict else None,
        purpose=Purpose(row.purpose),
        reason=row.reason,
        pins=pins_from(row.pins),
        kept_findings=tuple(row.kept_findings),
        seen=frozenset((each["rater_id"], Verdict(each["verdict"])) for each in row.seen),
        judge_seen=row.judge_seen,
    )
