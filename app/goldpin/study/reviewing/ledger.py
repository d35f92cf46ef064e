"""Reads and appends the rows behind one reviewer's worksheet."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, select

from goldpin.db import tables
from goldpin.model.findings import Finding
from goldpin.model.verdicts import Verdict
from goldpin.model.worksheet import Answer, Edit, Worksheet
from goldpin.study.catalogue import Rater, StoredItem, Submission
from goldpin.study.exposures import is_exposed
from goldpin.study.history import answers, finding_from, latest, pins_from, superseding
from goldpin.study.store import Writer


class Ledger:
    """Rows name the wording and the files that were on screen, even if newer ones came since."""

    def __init__(
        self,
        rater: Rater,
        submission: Submission,
        items: Sequence[StoredItem],
        references_shown: bool,
    ) -> None:
        self._person, self._submission = rater.name, submission
        self._references_shown = references_shown
        self._items = {item.item.key: item for item in items}
        self._owner = {"rater_id": rater.id, "submission_id": submission.id}

    def load(self, connection: Connection) -> Worksheet:
        sheet = Worksheet()
        items = {item.id: item for item in self._items.values()}
        for row in connection.execute(latest(tables.verdicts, **self._owner).order_by("id")):
            item = items.get(row.item_id)
            if item and answers(row, self._submission, item):
                verdict = Verdict(row.verdict) if row.verdict else None
                sheet.answers[item.item.key] = Answer(verdict, row.reason, pins_from(row.pins))
        for row in connection.execute(latest(tables.findings, **self._owner).order_by("position")):
            if self._submission.version.answered_by(row.submission_sha256):
                sheet.slots[row.finding_id] = None if row.removed else finding_from(row)
        return sheet

    def append(self, writer: Writer, edit: Edit, sheet: Worksheet) -> None:
        """`sheet` is the state before the edit."""
        for key, answer in edit.answers.items():
            self._append_answer(writer, self._items[key], answer)
        for finding_id, finding in edit.findings.items():
            self._append_finding(
                writer, finding or Finding(finding_id), sheet.number(finding_id), finding is None
            )

    def load_drafts(self, connection: Connection) -> Mapping[str, str]:
        rows = connection.execute(select(tables.drafts).filter_by(**self._owner))
        return {row.field: row.text for row in rows}

    def save_draft(self, writer: Writer, field: str, text: str | None) -> None:
        drafts = tables.drafts
        writer.connection.execute(drafts.delete().filter_by(**self._owner, field=field))
        if text is not None:
            writer.connection.execute(drafts.insert().values(**self._owner, field=field, text=text))

    def _append_answer(self, writer: Writer, item: StoredItem, answer: Answer) -> None:
        rows = writer.connection.execute(latest(tables.verdicts, **self._owner, item_id=item.id))
        heads = [row for row in rows if answers(row, self._submission, item)]
        blind = all(head.blind for head in heads)
        references_shown = any(head.references_shown for head in heads)
        # A new reason or pin leaves a verdict as blind as it was when it was given.
        if {head.verdict for head in heads} != {answer.verdict}:
            blind = blind and not is_exposed(writer.connection, self._person, self._submission.id)
            references_shown = references_shown or self._references_shown
        for superseded in superseding(heads):
            writer.add(
                tables.verdicts,
                **self._owner,
                supersedes=superseded,
                item_id=item.id,
                verdict=answer.verdict,
                reason=answer.reason,
                evidence=heads[0].evidence if heads else [],
                pins=[pin.to_json() for pin in answer.pins],
                item_sha256=item.version.sha256,
                submission_sha256=self._submission.version.sha256,
                references_shown=references_shown,
                blind=blind,
                source_sha256=None,
            )

    def _append_finding(self, writer: Writer, finding: Finding, number: int, removed: bool) -> None:
        query = latest(tables.findings, **self._owner, finding_id=finding.id)
        for superseded in superseding(writer.connection.execute(query)):
            writer.add(
                tables.findings,
                **self._owner,
                supersedes=superseded,
                finding_id=finding.id,
                submission_sha256=self._submission.version.sha256,
                position=number,
                kind=finding.kind,
                note=finding.note,
                pins=[pin.to_json() for pin in finding.pins],
                item_keys=list(finding.items),
                removed=removed,
            )
