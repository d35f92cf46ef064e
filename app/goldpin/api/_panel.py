"""Sampling, assigning and following a panel. A `preview` changes nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import date
from typing import Any

import pandas as pd

from goldpin.api._calling import PathText, warn
from goldpin.model.errors import InputError
from goldpin.study.names import choose
from goldpin.study.panel import assigning, sampling
from goldpin.study.panel.expertise import Expertise, set_expertise
from goldpin.study.panel.practice import PracticeReport, set_up_practice
from goldpin.study.panel.progress import TABLES, panel_progress, progress_sheet
from goldpin.study.panel.timekeeping import read_day
from goldpin.study.store import Store

__all__ = ["assign", "expertise", "practice", "progress", "reassign", "sample"]


def sample(
    study: PathText,
    rate: float | None = None,
    *,
    strata: Mapping[str, float] | None = None,
    units: bool = False,
    seed: int = sampling.USUAL_SEED,
    pick: Sequence[str] = (),
    preview: bool = False,
) -> pd.DataFrame:
    """Draw or top up the sample; with neither rates nor `pick`, describe it. A row per stratum.

    `strata` is such as `{"final": 1, "checkpoints": 0.2}`, and `rate` is for all the rest.
    `units` draws units, each with all of its systems. `pick` adds submissions by hand.
    """
    by_lot = rate is not None or bool(strata) or units
    if pick and by_lot:
        raise InputError("Pick by hand and draw by lot in separate calls.")
    with Store.open(study) as store:
        if by_lot:
            design = sampling.Design(rate or 0.0, list((strata or {}).items()), units, seed)
            report = sampling.draw_sample(store, design, preview=preview)
        elif pick:
            report = sampling.pick_by_hand(store, _several(pick), preview=preview)
        else:
            report = sampling.current_sample(store)
    warn(report.warnings)
    return _frame(asdict(report), "strata")


def expertise(
    study: PathText,
    *,
    reviewers: Mapping[str, Sequence[str]] | None = None,
    projects: Mapping[str, Sequence[str]] | None = None,
) -> Expertise:
    """Replace the subjects of the reviewers and projects that are given, and return them all."""
    with Store.open(study) as store:
        now = set_expertise(store, reviewers=reviewers, projects=projects)
    warn(now.warnings())
    return now


def practice(
    study: PathText,
    reviewers: Sequence[str],
    *,
    on: Sequence[str] = (),
    key: str | None = None,
    preview: bool = False,
) -> PracticeReport:
    """Give a practice round, with feedback from the gold or from the reviewer that `key` names."""
    with Store.open(study) as store:
        report = set_up_practice(store, _several(reviewers), _several(on), key, preview=preview)
    warn(report.warnings)
    return report


def assign(
    study: PathText,
    reviewers: Sequence[str],
    *,
    overlap: int | None = None,
    projects: Sequence[str] = (),
    whole_projects: bool = False,
    ignore_expertise: bool = False,
    afresh: bool = False,
    preview: bool = False,
) -> pd.DataFrame:
    """Share out the sample, or top the shares up. A row per reviewer; `attrs` has `shortages`."""
    with Store.open(study) as store:
        report = assigning.assign(
            store,
            _several(reviewers),
            overlap,
            projects=_several(projects),
            whole_projects=whole_projects,
            ignore_expertise=ignore_expertise,
            afresh=afresh,
            preview=preview,
        )
    warn(report.cautions())
    return _frame(asdict(report), "reviewers")


def reassign(
    study: PathText,
    reviewer: str,
    *,
    to: Sequence[str] = (),
    ignore_expertise: bool = False,
    preview: bool = False,
) -> pd.DataFrame:
    """Move a reviewer's unfinished work to others. The result is that of `assign`."""
    with Store.open(study) as store:
        report = assigning.reassign(
            store, reviewer, _several(to), ignore_expertise=ignore_expertise, preview=preview
        )
    warn(report.cautions())
    return _frame(asdict(report), "reviewers")


def progress(
    study: PathText,
    table: str = "reviewers",
    *,
    since: date | str | None = None,
    until: date | str | None = None,
) -> pd.DataFrame:
    """`table` is reviewers, projects, shares or days. The days, both included, limit the time."""
    name = choose("table", table, {name: name for name in TABLES})
    with Store.open(study) as store:
        sheet = progress_sheet(panel_progress(store, read_day(since), read_day(until)), name)
    return pd.DataFrame(list(sheet.rows), columns=list(sheet.columns))


def _several(names: Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _frame(report: dict[str, Any], rows: str) -> pd.DataFrame:
    frame = pd.DataFrame(report.pop(rows))
    frame.attrs.update(report.items())
    return frame
