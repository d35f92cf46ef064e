"""The verdicts of two invented judges: one prompt, and a second that mends it in one place and
breaks it in others.
"""

from collections.abc import Iterator

from goldpin.resources.demo.faults import MARLIN, OTTER, PUFFIN, Flaw
from goldpin.resources.demo.rubrics import RUBRICS
from goldpin.resources.demo.submissions import Submission

FIRST, SECOND = "demo-judge", "demo-judge-2"

# The fault that each one misses, with its reason.
_MISSED = {
    FIRST: (Flaw.CORRECTION_NOT_APPLIED, "The memo confirms that the schedule was corrected."),
    SECOND: (Flaw.STALE_STATUS, "The memo reports on the permit."),
}
# Sound work that the second fails, on evidence that is not in the files.
_INVENTED = {
    (OTTER, "T01-4"): ("Only 75% of capex is borrowed.", "model.xlsx#Capex!B19 “75%”"),
    (PUFFIN, "T01-2"): ("The summary has another total.", "model.xlsx#Summary!B2 “19,400.0”"),
    (MARLIN, "T03-4"): ("The ferry has another cost.", "model.xlsx#Capex!B5 “4,518.0”"),
}


def judge_verdicts(work: Submission, judge: str) -> Iterator[dict[str, object]]:
    """Rows of a verdicts table, without the columns that name the submission."""
    faults = {key: fault for fault in work.faults for key in fault.items}
    missed, excuse = _MISSED[judge]
    for item in RUBRICS[work.unit]:
        fault = faults.get(item.key)
        if judge == SECOND and (invented := _INVENTED.get((work.system.name, item.key))):
            passed, reason, evidence = False, invented[0], [invented[1]]
        elif fault is None:
            passed, evidence = True, [item.evidence]
            reason = "No sign of this." if item.states_a_fault else "The cited place shows it."
        elif fault.flaw is missed:
            passed, reason, evidence = True, excuse, fault.evidence[:1]
        else:
            passed, reason, evidence = False, fault.reason, fault.evidence
        yield {
            "item": item.key,
            "rater": judge,
            "role": "judge",
            "verdict": item.verdict(passed=passed),
            "reason": reason,
            "evidence": evidence,
        }
