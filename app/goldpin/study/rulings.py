"""Appends adjudications, for those who settle reviewers' splits and those who review a judge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from goldpin.db import tables
from goldpin.model.findings import Pin
from goldpin.model.verdicts import Verdict
from goldpin.study.catalogue import Rater
from goldpin.study.exposures import has_seen_judge
from goldpin.study.history import answers, latest, superseding
from goldpin.study.slots import Adjudication, Purpose, Slot
from goldpin.study.store import Writer


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict | None  # None leaves the item unresolved
    reason: str = ""
    pins: Sequence[Pin] = ()
    kept_findings: Sequence[str] = ()  # their ids
    purpose: Purpose = Purpose.DISPUTE


def append_ruling(writer: Writer, rater: Rater, slot: Slot, ruling: Ruling | None) -> Slot:
    """`slot` is what the adjudicator had on screen; it comes back as the ruling leaves it.

    None takes back whatever ruling there is.
    """
    submission, item, given = slot.submission, slot.item, ruling or Ruling(None)
    where = {"submission_id": submission.id, "item_id": item.id}
    rows = writer.connection.execute(latest(tables.adjudications, **where))
    judge_seen = given.purpose is not Purpose.DISPUTE or has_seen_judge(
        writer.connection, rater.name, submission.id
    )
    seen = slot.human_labels()
    for superseded in superseding(row for row in rows if answers(row, submission, item)):
        row_id = writer.add(
            tables.adjudications,
            **where,
            supersedes=superseded,
            rater_id=rater.id,
            verdict=given.verdict,
            taken_back=ruling is None,
            purpose=given.purpose,
            reason=given.reason.replace("\0", ""),
            pins=[pin.to_json() for pin in given.pins],
            kept_findings=list(given.kept_findings),
            seen=[{"id": x.id, "rater_id": x.rater.id, "verdict": x.verdict} for x in seen],
            judge_seen=judge_seen,
            item_sha256=item.version.sha256,
            submission_sha256=submission.version.sha256,
        )
    made = Adjudication(
        row_id,
        rater,
        given.verdict,
        given.purpose,
        given.reason,
        tuple(given.pins),
        tuple(given.kept_findings),
        frozenset((label.rater.id, label.verdict) for label in seen),
        judge_seen,
    )
    current = [made] if ruling else []
    blind = slot.blind_adjudications if judge_seen else current
    return replace(slot, adjudications=current, blind_adjudications=blind)
