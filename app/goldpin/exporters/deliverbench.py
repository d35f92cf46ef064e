"""Verdicts as DeliverBench's scorer takes them."""

import re
from collections.abc import Sequence
from typing import Any

from goldpin.model.rubric import Item
from goldpin.model.verdicts import Verdict

# Such a hurdle's verdict must also assess each file's language, which no label records.
LANGUAGE_HURDLE = "语言违规判据（中文主体）："

# By whether the item states a fault and whether it is hit: the finding, and the wording that
# DeliverBench refuses in its reason as saying the opposite.
_OUTCOMES = {
    (False, True): ("criterion_satisfied", r"^\s*(部分符合但未完整|不|未)满足本条"),
    (False, False): (
        "criterion_not_satisfied",
        r"未命中该错误标准|未触发本条负向|未命中该负向项|(因此|故)[^。]{0,200}(本条|该项|本项)[^。]{0,200}满足",
    ),
    (True, True): ("violation_present", r"未发生所述违规|未命中失败条件|失败条件不存在"),
    (True, False): ("violation_absent", None),
}


def graded(item: Item, verdict: Verdict, reason: str, evidence: Sequence[str]) -> dict[str, Any]:
    """A reason that would be refused moves to the evidence."""
    if verdict.needs_reason:
        return ungradable(item, reason or verdict.value, f"The gold label is {verdict.value}.")
    hit = verdict is Verdict.MET
    finding, refused = _OUTCOMES[item.states_a_fault, hit]
    if refused and re.search(refused, reason):
        reason, evidence = "", [*evidence, reason]
    reason = reason if reason.strip() else f"The gold label is {verdict.value}."
    return _verdict(item, "graded", hit, finding, reason, evidence, [])


def ungradable(item: Item, reason: str, lack: str) -> dict[str, Any]:
    return _verdict(item, "ungradable", None, "ungradable", reason, [], [lack])


def _verdict(
    item: Item,
    status: str,
    hit: bool | None,
    finding: str,
    reason: str,
    evidence: Sequence[str],
    missing: list[str],
) -> dict[str, Any]:
    return {
        "rubric_id": item.key,
        "status": status,
        "hit": hit,
        "finding": finding,
        "reason": reason,
        "evidence": list(evidence),
        "missing_information": missing,
    }
