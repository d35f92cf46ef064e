"""Where the drawn items went, and what the missing ones could do to the figures."""

from collections import Counter, defaultdict

from goldpin.stats.calibration.bounds import Known, extremes
from goldpin.study.calibration.cases import Fate
from goldpin.study.calibration.groups import Groups
from goldpin.study.calibration.measuring import Facts, Measurer, listed_span, one_hot
from goldpin.study.calibration.reading import Reading


def item_counts(reading: Reading) -> Facts:
    """The fates add up to `drawn`."""
    fates = Counter(case.fate for case in reading.cases)
    missing = sum(count for fate, count in fates.items() if fate.is_missing)
    due = missing + fates[Fate.ANALYSED]
    return {
        "drawn": len(reading.cases),
        "labelled": sum(case.people.is_labelled for case in reading.cases),
        **{fate.value: fates[fate] for fate in Fate},
        "missing": missing,
        "missing_share": missing / due if due else None,
        "gold_outside_sample": reading.outside["gold_labels"],
        "gold_in_practice": reading.outside["gold_in_practice"],
        "submissions_never_begun": reading.outside["submissions_never_begun"],
    }


def worst_and_best(measurer: Measurer) -> Facts:
    missing: dict[Known, float] = defaultdict(float)
    for case in measurer.reading.cases:
        if case.fate.is_missing:
            missing[case.passed(case.people.blind), case.passed(case.judge)] += 1 / case.probability
    found = extremes(measurer.weights @ measurer.rows, missing)
    return {name: listed_span(span) for name, span in found.items()}


def informed_table(measurer: Measurer, groups: Groups) -> Facts:
    """Against the gold that has no blind forerunner. It is in no other figure."""
    cases = measurer.reading.cases
    cells = {
        place: cell
        for place in groups.members(("fate", Fate.JUDGE_INFORMED))
        if (cell := cases[place].cell(cases[place].people.now, cases[place].judge)) is not None
    }
    return measurer.table_of(list(cells), one_hot(list(cells.values())))
