"""Every rater's verdicts, as rows that import reads back."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from goldpin.model.findings import Finding
from goldpin.study.catalogue import Rater, Submission
from goldpin.study.exporting.rows import (
    DEFINITION,
    HASHES,
    SUBJECT,
    definition,
    finding_entry,
    pin_list,
    row,
)
from goldpin.study.labels import Labels
from goldpin.study.slots import Slot

VERDICT_COLUMNS = (
    *SUBJECT,
    *("rater", "role", "verdict", "passed", "reason", "evidence", "blind"),
    *("references_shown", "judge_failure", "pins", "findings"),
    *DEFINITION,
    *HASHES,
    *("item_position", "unlabelled_items"),
)


def rows_of_verdicts(labels: Labels) -> Iterator[dict[str, Any]]:
    labelled = {slot.item.id for slot in labels.labelled_slots()}
    # Without the items that nobody has labelled, a part of a review would read back as the whole,
    # and get a score. They ride on the first row of their unit.
    unlabelled = {
        unit_id: [definition(item) for item in items if item.id not in labelled]
        for unit_id, items in labels.rubrics.items()
    }
    for submission in labels.submissions:
        slots = labels.slots(submission)
        findings = _findings_by_row(labels, submission, slots)
        for slot in slots:
            for label in slot.labels:
                rater = label.rater
                yield row(
                    VERDICT_COLUMNS,
                    slot,
                    label.verdict,
                    rater=rater.name,
                    role=rater.role.value,
                    reason=label.reason,
                    evidence=list(label.evidence),
                    blind=label.blind,
                    references_shown=label.references_shown,
                    judge_failure=labels.failure(submission, rater),
                    pins=pin_list(label.pins),
                    findings=[finding_entry(f, rater) for f in findings[rater][slot.item.item.key]],
                    unlabelled_items=unlabelled.pop(submission.unit.id, []),
                )


def _findings_by_row(
    labels: Labels, submission: Submission, slots: Sequence[Slot]
) -> Mapping[Rater, Mapping[str, list[Finding]]]:
    """A finding goes with each item that it links or, failing that, with its rater's first row."""
    by_rater: dict[Rater, dict[str, list[Finding]]] = {}
    for slot in slots:
        for label in slot.labels:
            by_rater.setdefault(label.rater, {})[slot.item.item.key] = []
    for rater, by_item in by_rater.items():
        for finding in labels.findings(submission, rater):
            for key in [key for key in finding.items if key in by_item] or [next(iter(by_item))]:
                by_item[key].append(finding)
    return by_rater


def findings_without_a_row(labels: Labels) -> int:
    count = 0
    for submission in labels.submissions:
        with_rows = {label.rater.id for slot in labels.slots(submission) for label in slot.labels}
        count += sum(
            len(labels.findings(submission, r)) for r in labels.raters if r.id not in with_rows
        )
    return count
