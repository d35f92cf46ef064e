"""Agreement between reviewers, from Python."""

from os import fspath
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from goldpin.api._calling import PathText, warn
from goldpin.study.agreement import saving
from goldpin.study.agreement.breakdowns import COLUMNS, Row
from goldpin.study.agreement.report import study_agreement
from goldpin.study.results.scope import Where
from goldpin.study.store import Store

__all__ = ["Agreement", "agreement"]


class Agreement(NamedTuple):
    """`overall` has the keys of `goldpin agreement --json`. The tables list the worst first."""

    overall: dict[str, Any]
    reviewers: pd.DataFrame
    pairs: pd.DataFrame
    projects: pd.DataFrame
    items: pd.DataFrame


def agreement(
    study: PathText, *, where: Where | None = None, out: PathText | None = None
) -> Agreement:
    """From blind verdicts before adjudication. `out` also writes the tables (xlsx, md)."""
    if out:
        saving.check_out(Path(out), fspath(study))
    with Store.open(study) as store:
        report = study_agreement(store, where)
    warn([*report.warnings, *(saving.save(report, Path(out)) if out else ())])
    return Agreement(report.summary(), *(_frame(name, report.tables[name]) for name in COLUMNS))


def _frame(table: str, rows: list[Row]) -> pd.DataFrame:
    frame = pd.DataFrame(rows, columns=list(COLUMNS[table]))
    undefined = [name for name in frame.columns if name != "note" and frame[name].isna().all()]
    return frame.astype(dict.fromkeys(undefined, float)) if rows else frame
