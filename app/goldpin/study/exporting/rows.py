"""What the rows of gold and of verdicts have in common."""

from collections.abc import Iterable, Sequence
from typing import Any

from goldpin.model.findings import Finding, Pin
from goldpin.model.verdicts import Verdict, passed
from goldpin.study.catalogue import Rater, StoredItem
from goldpin.study.slots import Label, Slot

SUBJECT = ("project", "unit", "system", "attempt", "item", "description", "weight")
DEFINITION = ("hurdle", "bonus", "depends_on", "artifact_scope", "tags", "guidance")
HASHES = ("item_sha256", "submission_sha256")


def row(columns: Sequence[str], slot: Slot, verdict: Verdict, **own: Any) -> dict[str, Any]:
    submission = slot.submission
    # Labels can name the files that they answered even where the study lacks them.
    hashes = (submission.version.sha256, *(label.submission_sha256 for label in slot.labels))
    values = {
        "project": submission.unit.project,
        "unit": submission.unit.name,
        "system": submission.system,
        "attempt": submission.attempt,
        "verdict": verdict.value,
        "passed": passed(slot.item.item, verdict),
        "item_sha256": slot.item.version.sha256 or None,
        "submission_sha256": next(filter(None, hashes), None),
        **definition(slot.item),
        **own,
    }
    return {column: values[column] for column in columns}


def definition(stored: StoredItem) -> dict[str, Any]:
    item = stored.item
    return {
        "item": item.key,
        "description": item.description,
        "weight": item.weight,
        "hurdle": item.hurdle,
        "bonus": item.bonus,
        "depends_on": list(item.depends_on),
        "artifact_scope": list(item.scope),
        "tags": {name: v[0] if len(v) == 1 else list(v) for name, v in item.tags.items()},
        "guidance": item.guidance,
        "item_position": stored.position + 1,
    }


def opinion(label: Label) -> dict[str, Any]:
    return {"rater": label.rater.name, "verdict": label.verdict.value, "reason": label.reason}


def pin_list(pins: Iterable[Pin]) -> list[dict[str, Any]]:
    return [pin.to_json() for pin in pins]


def finding_entry(finding: Finding, rater: Rater) -> dict[str, Any]:
    return {
        "id": finding.id,
        "rater": rater.name,
        "kind": finding.kind,
        "note": finding.note,
        "items": list(finding.items),
        "pins": pin_list(finding.pins),
    }
