"""The review of a judge's disagreements, from Python."""

from typing import Any

import pandas as pd

from goldpin.api._calling import PathText
from goldpin.study.auditing.audit import Audit
from goldpin.study.auditing.listing import COLUMNS, listing
from goldpin.study.auditing.scripted import ItemName, record_named_fault
from goldpin.study.store import Store

__all__ = ["disagreements", "record_fault"]


def disagreements(
    study: PathText,
    judge: str | None = None,
    *,
    share: float | None = None,
    seed: int | None = None,
    likeliest: bool = False,
) -> pd.DataFrame:
    """Where a judge and people differ, with a random `share` of agreements, largest effect first.

    With `likeliest`, the judge's likeliest errors where no person has looked. The share, the seed
    and the tally of faults are in `attrs`.
    """
    with Store.open(study) as store:
        audit = Audit(store, judge, share=share, seed=seed)
        cases = audit.disagreements
        if likeliest:
            cases = audit.likeliest(audit.failed_citations(in_process=True))
        made = listing(audit, cases)
    frame = pd.DataFrame(made.rows, columns=list(COLUMNS)).astype({"probability": float})
    frame.attrs.update(made.about.items())
    return frame


def record_fault(
    study: PathText,
    fault: str,
    *,
    project: str,
    system: str,
    item: str,
    by: str,
    unit: str | None = None,
    attempt: int | None = None,
    judge: str | None = None,
    note: str = "",
    verdict: str | None = None,
) -> dict[str, Any]:
    """Say who was wrong on one item: judge, human, rubric, reading or nobody; or `clear` that.

    `human` corrects the gold, to the opposite or to `verdict`. Returns the item's row.
    """
    where = ItemName(project, system, item, unit, attempt)
    with Store.open(study) as store:
        return record_named_fault(
            store, fault, where, person=by, judge=judge, note=note, verdict=verdict
        )
