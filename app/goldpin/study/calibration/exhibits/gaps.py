"""Charts of what the figures lack, and of what the review of the judge has changed."""

from goldpin.exporters.charts.model import Cell, Chart, Column, Row, Style
from goldpin.importers.phrases import counted
from goldpin.stats.calibration.bounds import BOUNDED
from goldpin.stats.calibration.figures import FIGURES
from goldpin.study.calibration.cases import Fate
from goldpin.study.calibration.exhibits.cells import (
    BANDS,
    Charts,
    count_cell,
    count_column,
    range_cell,
    ranges,
    span,
)
from goldpin.study.calibration.groups import ANALYSED, CORRECTED, DRAWN, LABELLED, MISSING, Behind
from goldpin.study.calibration.measuring import Facts
from goldpin.study.calibration.wording import FAULT_NAMES, shown


def charts(facts: Facts) -> Charts:
    items = facts["items"]
    if not (drawn := items["drawn"]):
        return
    lines = [
        ("Drawn", drawn, DRAWN),
        ("Labelled by someone", items["labelled"], LABELLED),
        *((fate.heading, items[fate], ("fate", fate)) for fate in (*list(Fate)[1:], Fate.ANALYSED)),
    ]
    rows = [Row(name, [count_cell(n, drawn, Behind(name, (group,)))]) for name, n, group in lines]
    subtitle = "Raw counts. The rows after the first two add up to the items drawn."
    yield (
        "Counts",
        Chart("From drawn to analysed", subtitle, [count_column("Items", drawn)], rows, []),
    )
    if items["missing"]:
        yield "Worst and best case", _extremes(facts)


def correction_charts(facts: Facts) -> Charts:
    after = facts["after_corrections"]
    if after["sound"] is None:
        return
    review = after["review"]
    before = Behind("All analysed items", (ANALYSED,))
    changed = Behind("Items whose gold was corrected", (CORRECTED,))
    rows = [
        Row(FIGURES[n].heading, [range_cell(facts, n, before), range_cell(after, n, changed)])
        for n in (*BOUNDED, "precision_failed")
    ]
    notes = [f"Unsound. {problem}" for problem in after["unsound_because"]]
    if review["agreements_reviewed"]:
        notes.append("A corrected agreement stands for all those that were not drawn with it.")
    if outside := review["corrected_outside_draw"]:
        notes.append(f"Corrected outside the drawn agreements: {counted(outside, 'item')}.")
    subtitle = (
        f"Reviewed: {review['disagreements_reviewed']:,} of "
        f"{counted(review['disagreements'], 'disagreement')} "
        f"({review['disagreements_corrected']:,} corrected), and "
        f"{review['agreements_reviewed']:,} of "
        f"{counted(review['agreements_drawn'], 'drawn agreement')} "
        f"({review['agreements_corrected']:,} corrected)."
    )
    second = "Against corrected gold" + ("" if after["sound"] else " (unsound)")
    columns = ranges(["Against blind gold", second], rows, 0)
    title = "Before corrections and after them"
    yield "Before and after", Chart(title, subtitle, columns, rows, [*notes, BANDS])
    if total := sum(after["faults"].values()):
        rows = [
            Row(name, [count_cell(after["faults"][key], total, Behind(name, (("fault", key),)))])
            for key, name in FAULT_NAMES.items()
        ]
        subtitle = "Raw counts of the reviewed items in the sample."
        chart = Chart("Who was at fault", subtitle, [count_column("Items", total)], rows, [])
        yield chart.title, chart


def _extremes(facts: Facts) -> Chart:
    behind, rows = Behind("Missing items", (MISSING,)), []
    for name, ends in facts["worst_and_best"].items():
        measured = Cell(shown(name, facts[name]), "", facts[name], span(ends), target=behind)
        words = [Cell(shown(name, end), target=behind) for end in ends or (None, None)]
        rows.append(Row(FIGURES[name].heading, [measured, *words]))
    return Chart(
        "Worst and best case for what is missing",
        f"If the {counted(facts['items']['missing'], 'missing item')} came in.",
        [
            *ranges(["As measured"], rows, 0),
            *(Column(heading, Style.WORDS) for heading in ("Worst", "Best")),
        ],
        rows,
        ["A verdict that one side has given is kept. These are bounds, without sampling error."],
    )
