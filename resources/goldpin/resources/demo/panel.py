"""The verdicts of an invented panel. It leaves T01 to whoever opens the demo."""

from collections.abc import Iterator, Mapping

from goldpin.model.hashing import hash_bytes
from goldpin.resources.demo.facts import Unit
from goldpin.resources.demo.faults import MARLIN, OTTER, PUFFIN, Fault, Flaw
from goldpin.resources.demo.rubrics import RUBRICS, DemoItem
from goldpin.resources.demo.submissions import Submission

ADA, BO, CY = "Ada (fictional)", "Bo (fictional)", "Cy (fictional)"

FLAG = CY, MARLIN, "T03-5", "It should say which cover ratio to test, and in which year."

_PAIRS = {OTTER: (ADA, BO), PUFFIN: (BO, CY), MARLIN: (CY, ADA)}
_KINDS = {
    Flaw.CORRECTION_NOT_APPLIED: "cross-file inconsistency",
    Flaw.SUPERSEDED_DECISION: "stage dependency violation",
    Flaw.STALE_STATUS: "ignored new input",
    Flaw.CONFLICTING_CONCLUSIONS: "cross-file inconsistency",
    Flaw.INVENTED_APPROVAL: "lost traceability",
}
# Where a reviewer slips, which leaves something to adjudicate: their verdict and reason.
_SLIPS = {
    (BO, OTTER, "T02-6"): ("met", "It asks for the signed acceptance, which implies a date."),
    (ADA, OTTER, "T03-2"): ("met", "The loan follows from the share in the model."),
    (CY, PUFFIN, "T03-7"): ("not_met", "交付说明中的金额单位与工作簿不同。"),
    (ADA, MARLIN, "T03-5"): ("ungradable", "I cannot tell which year the bad case applies to."),
    (CY, MARLIN, "T03-5"): ("ungradable", "The item does not say which cover ratio is meant."),
}


def panel_verdicts(work: Submission, hashes: Mapping[str, str]) -> Iterator[dict[str, object]]:
    """Rows of a verdicts table. `hashes` are those of the files that a reviewer has, by path."""
    if work.unit is Unit.T01:
        return
    for reviewer in _PAIRS[work.system.name]:
        slips = {
            key: said
            for (name, system, key), said in _SLIPS.items()
            if (name, system) == (reviewer, work.system.name)
        }
        findings = {
            key: _finding(fault, [k for k in fault.items if k not in slips], reviewer, hashes)
            for fault in work.faults
            for key in fault.items
            if key not in slips
        }
        for item in RUBRICS[work.unit]:
            yield _row(reviewer, item, findings.get(item.key), slips.get(item.key))


def _row(
    reviewer: str, item: DemoItem, finding: object | None, slip: tuple[str, str] | None
) -> dict[str, object]:
    verdict, reason = slip or (item.verdict(passed=finding is None), "")
    return {
        "item": item.key,
        "rater": reviewer,
        "role": "reviewer",
        "verdict": verdict,
        "reason": reason,
        "findings": [finding] if finding else [],
    }


def _finding(
    fault: Fault, items: list[str], reviewer: str, hashes: Mapping[str, str]
) -> dict[str, object]:
    cited = (text.removesuffix("”").partition(" “") for text in fault.evidence)
    return {
        "id": hash_bytes(f"{fault.system} {fault.items} {reviewer}".encode())[:32],
        "kind": _KINDS.get(fault.flaw, "unmet project requirement"),
        "note": fault.reason,
        "items": items,
        "pins": [
            {"location": location, "sha256": hashes[location.partition("#")[0]], "quote": quote}
            for location, _, quote in cited
        ],
    }
