"""The judge beside other raters on the same items: single humans, and a second judge."""

from collections.abc import Sequence
from itertools import permutations

import numpy as np

from goldpin.stats.bootstrap import Floats
from goldpin.stats.calibration.figures import CELLS, Values, cell_of, differences, figures
from goldpin.stats.calibration.intervals import Span
from goldpin.study.calibration.cases import Case
from goldpin.study.calibration.frame import names_of
from goldpin.study.calibration.groups import ANALYSED, COMPARED, SEVERAL_HUMANS, Groups
from goldpin.study.calibration.measuring import (
    Facts,
    Measurer,
    as_facts,
    difference_limits,
    one_hot,
)

CHANGES = ("fixed", "broken", "both_wrong", "both_right")
SIDES = ("judge_human", "human_human", "difference")
AGREEMENTS = {"agreement": "accuracy", "kappa": "cohen_kappa"}


def single_humans(measurer: Measurer, groups: Groups, reviewers: Sequence[str]) -> Facts:
    """Nobody is measured against gold that they helped to make, and disputed items count."""

    def compared(places: Sequence[int], reviewer: str | None = None) -> Facts:
        cases = (measurer.reading.cases[place] for place in places)
        rows = np.array([_pairings(case, reviewer) for case in cases]).reshape(-1, 2 * len(CELLS))
        found = measurer.measure(places, rows, _agreements, _agreement_limits)
        return {"n_items": len(places), **as_facts(found)}

    return {
        **compared(groups.members(SEVERAL_HUMANS)),
        "by_reviewer": {
            name: compared(groups.members(("reviewer", name)), name) for name in reviewers
        },
    }


def two_judges(measurer: Measurer, groups: Groups) -> Facts | None:
    """Both tables have the same submissions, so the bootstrap makes the same draws for both."""
    reading, places = measurer.reading, groups.members(COMPARED)
    if reading.other is None:
        return None
    cases = [reading.cases[place] for place in places]
    own = one_hot([case.cell(case.people.blind, case.judge) for case in cases])
    other = one_hot([case.cell(case.people.blind, case.other) for case in cases])
    gain = measurer.measure(places, np.hstack([own, other]), differences, difference_limits)
    changed = {change: [c for c in cases if c.change == change] for change in CHANGES}
    only_other = (
        case.passed(case.judge) is None
        for case in reading.cases
        if case.cell(case.people.blind, case.other) is not None
    )
    return {
        "against": reading.other.name,
        "n_paired_items": len(places),
        "only_judge": len(groups.members(ANALYSED)) - len(places),
        "only_other": sum(only_other),
        "judge": measurer.table_of(places, own),
        "other": measurer.table_of(places, other),
        "difference": as_facts(gain),
        **{f"n_{change}": len(each) for change, each in changed.items()},
        **{change: [item_names(case) for case in changed[change]] for change in CHANGES[:2]},
    }


def item_names(case: Case) -> Facts:
    names = (*names_of(case.slot.submission), case.slot.item.item.key)
    return dict(zip(("project", "unit", "system", "attempt", "item"), names, strict=True))


def _pairings(case: Case, reviewer: str | None) -> Floats:
    """Two tables that each sum to 1: a human against the judge, and against another human."""
    tables, judge = np.zeros((2, len(CELLS))), bool(case.passed(case.judge))
    for (name, own), (_, others) in permutations(case.single_humans, 2):
        if reviewer in (None, name):
            tables[0, cell_of(own, judge)] += 1
            tables[1, cell_of(own, others)] += 1
    shares: Floats = tables / tables[0].sum()
    return shares.ravel()


def _agreements(tables: Floats) -> Values:
    sides = figures(tables[..., :4]), figures(tables[..., 4:]), differences(tables)
    return {
        f"{side}_{name}": values[figure]
        for name, figure in AGREEMENTS.items()
        for side, values in zip(SIDES, sides, strict=True)
    }


def _agreement_limits(name: str) -> Span:
    if name.startswith("difference"):
        return difference_limits(name)
    return -1 if name.endswith("kappa") else 0, 1
