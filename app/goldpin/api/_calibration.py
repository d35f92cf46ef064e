"""The measure of a judge, from Python."""

from collections.abc import Mapping
from os import fspath
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from goldpin.api._calling import PathText, warn
from goldpin.stats.bootstrap import SEED
from goldpin.stats.calibration.figures import CELLS, FIGURES
from goldpin.study.calibration import operation, saving
from goldpin.study.calibration.gate import Gate
from goldpin.study.calibration.items import ITEM_COLUMNS, item_rows
from goldpin.study.calibration.request import USUAL_WIDTH, Request
from goldpin.study.calibration.submissions import SUBMISSION_COLUMNS
from goldpin.study.calibration.systems import ESTIMATORS, SCORE_COLUMNS
from goldpin.study.store import Store

__all__ = ["Calibration", "calibrate"]

_SLICE_COLUMNS = ("by", "value", "n_paired_items", "n_submissions", *CELLS, *FIGURES)


class Calibration(NamedTuple):
    """`overall` is the object of `goldpin calibrate --json`. In the tables, undefined is NaN."""

    overall: dict[str, Any]
    items: pd.DataFrame
    submissions: pd.DataFrame
    systems: pd.DataFrame
    slices: pd.DataFrame


def calibrate(
    study: PathText,
    judge: str | None = None,
    *,
    split: str | None = None,
    release: str | None = None,
    against: str | None = None,
    minimums: Mapping[str, float] | None = None,
    max_missing: float | None = None,
    width: float = USUAL_WIDTH,
    seed: int = SEED,
    html: PathText | None = None,
    names: bool = False,
) -> Calibration:
    """Measure a judge against blind gold.

    `html` also writes the report, which names the reviewers only with `names`.
    With `minimums` or `max_missing`, `overall["gate"]["passed"]` says whether it is good enough.
    """
    request = Request(judge, split, release, against, width, seed)
    gate, out = Gate.of(minimums, max_missing), Path(html) if html else None
    saving.check_outs(fspath(study), html=out)
    with Store.open(study) as store:
        found = operation.calibrate(store, request, gate)
    facts = found.facts
    warn([*facts["warnings"], *saving.save(found, html=out, names=names)])
    slices = [{**row, **row["confusion"]} for row in facts["slices"]]
    return Calibration(
        facts,
        pd.DataFrame(item_rows(found.reading), columns=ITEM_COLUMNS),
        pd.DataFrame(facts["submissions"], columns=SUBMISSION_COLUMNS).astype(
            dict.fromkeys(("human_score", "judge_score", "error"), float)
        ),
        pd.DataFrame(facts["system_scores"], columns=SCORE_COLUMNS).astype(
            dict.fromkeys(ESTIMATORS, float)
        ),
        pd.DataFrame(slices, columns=_SLICE_COLUMNS).astype(dict.fromkeys(FIGURES, float)),
    )
