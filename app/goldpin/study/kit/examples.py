"""Few-shot examples: gold labels that come with an explanation."""

from collections.abc import Iterable, Mapping
from itertools import chain, zip_longest
from typing import Any

Row = Mapping[str, Any]

_KEPT = (
    "project",
    "unit",
    "item",
    "description",
    "guidance",
    "artifact_scope",
    "verdict",
    "passed",
)


def few_shot_examples(rows: Iterable[Row]) -> list[dict[str, Any]]:
    """From dev only. Failures and passes take turns, so that any first few are balanced; on each
    side, those that a judge got wrong come first.
    """
    examples = [_example(row) for row in rows if row["split"] == "dev"]
    explained = [each for each in examples if each["reason"] or each["pins"]]
    explained.sort(key=lambda e: (not e["judge_erred"], not e["reason"], not e["pins"]))
    sides = ([each for each in explained if each["passed"] is side] for side in (False, True))
    return [each for each in chain.from_iterable(zip_longest(*sides)) if each]


def grounds(row: Row) -> tuple[str, list[Row]]:
    """All that was written and pinned in support of a gold row's verdict."""
    agreeing = [
        each
        for each in (*row["adjudications"], *row["reviews"])
        if each["verdict"] == row["verdict"]
    ]
    findings = [] if row["passed"] else row["findings"]
    texts = [row["reason"], *(finding["note"] for finding in findings)]
    pins = {
        (pin["location"], pin["quote"]): pin
        for each in (*findings, *agreeing)
        for pin in each["pins"]
    }
    return "\n".join(dict.fromkeys(filter(None, map(str.strip, texts)))), list(pins.values())


def _example(row: Row) -> dict[str, Any]:
    reason, pins = grounds(row)
    judged = {judge["verdict"] for judge in row["judges"]}
    return {
        **{key: row[key] for key in _KEPT},
        "reason": reason,
        "pins": pins,
        "kinds": sorted({finding["kind"] for finding in row["findings"] if finding["kind"]}),
        "judge_erred": bool(judged - {row["verdict"]}),
        "item_sha256": row["item_sha256"],
        "submission_sha256": row["submission_sha256"],
    }
