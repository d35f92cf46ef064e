"""Charts of the judge's verdicts beside people's, and beside another judge's."""

from collections.abc import Mapping
from itertools import groupby

from goldpin.exporters.charts.model import Cell, Chart, Colour, Column, Row, Style
from goldpin.importers.phrases import counted, quoted
from goldpin.stats.bootstrap import FEW_CLUSTERS
from goldpin.stats.calibration.figures import FIGURES, MERITS
from goldpin.study.calibration.exhibits.cells import (
    BANDS,
    Charts,
    behind_figure,
    count_cell,
    count_column,
    difference_cell,
    extent,
    items_in,
    range_cell,
    ranges,
    reasons,
)
from goldpin.study.calibration.groups import ANALYSED, COMPARED, SEVERAL_HUMANS, TAG, Behind
from goldpin.study.calibration.measuring import Facts
from goldpin.study.calibration.raters import AGREEMENTS, SIDES
from goldpin.study.calibration.wording import CELL_NAMES, UNDEFINED, share, shown, shown_span

_EVERYTHING = "All analysed items"
_IN_SLICES = ("accuracy", "recall_failed", "cohen_kappa")
_MOST_SLICES = 30
_FACETS = {
    "basis": "Basis of gold",
    "split": "Split",
    "item_kind": "Kind of item",
    "file_type": "File type",
    "failure_kind": "Kind of failure",
    "project": "Project",
}
_FACET_NOTES = {
    "basis": "Any adjudicated items are those on which people differed: the harder ones.",
    "file_type": (
        "The type of the files that the item names or, if it names none, of those delivered. "
        "An item can be in several rows."
    ),
    "failure_kind": "Only items that people failed have a kind, so recall is the figure to read.",
}
_CHANGES = {
    "fixed": "Fixed: only this judge is right",
    "broken": "Broken: only the other is right",
    "both_wrong": "Both are wrong",
    "both_right": "Both are right",
}


def charts(facts: Facts) -> Charts:
    yield "Confusion table", _confusion(facts)
    yield "Figures", _figures(facts)
    yield "By system", _breakdown("By system", "system", facts["by_system"])
    if facts["single_humans"]["n_items"]:
        yield "Beside single humans", _single_humans(facts["single_humans"])


def slice_charts(facts: Facts) -> Charts:
    for facet, rows in groupby(facts["slices"], key=lambda row: row["by"]):
        name = _FACETS.get(facet) or f"Tag {quoted(facet.removeprefix(TAG))}"
        tables = {row["value"]: row for row in rows}
        if len(tables) > 1 or facet == "basis" or facet.startswith(TAG):
            yield name, _breakdown(name, facet, tables)


def comparison_charts(facts: Facts) -> Charts:
    both = facts["comparison"]
    if not both or not (count := both["n_paired_items"]):
        return
    names = facts["judge"], both["against"]
    title, rests_on = " against ".join(map(quoted, names)), extent(both["judge"], count)
    behind, gain = Behind("Items that both judges decided", (COMPARED,)), both["difference"]
    rows = [
        Row(
            FIGURES[name].heading,
            [
                *(range_cell(both[side], name, behind) for side in ("judge", "other")),
                difference_cell(gain, name, behind, more_is_good=True),
                Cell(
                    shown_span(name, gain["intervals_new_projects"][name], difference=True)
                    or UNDEFINED
                ),
            ],
        )
        for name in MERITS
    ]
    columns = [
        *ranges(names, rows, 0),
        Column("Difference", Style.INTERVAL, "on the same draws"),
        Column("For new projects", Style.WORDS, "95% interval"),
    ]
    apart = (
        f"Left out, as decided by one judge only: {both['only_judge']:,} by {quoted(names[0])} "
        f"and {both['only_other']:,} by {quoted(names[1])}."
    )
    notes = [BANDS, apart, *reasons([both["judge"], both["other"]], MERITS)]
    yield "Compared figures", Chart(title, rests_on, columns, rows, notes)
    rows = [
        Row(name, [count_cell(both[f"n_{key}"], count, Behind(name, (("change", key),)))])
        for key, name in _CHANGES.items()
    ]
    chart = Chart("Items fixed and broken", title, [count_column("Items", count)], rows, [])
    yield "Fixed and broken", chart


def _confusion(facts: Facts) -> Chart:
    total = sum(facts["weighted_confusion"].values())

    def cell(key: str) -> Cell:
        part, count = facts["weighted_confusion"][key] / total, facts["confusion"][key]
        behind = Behind(CELL_NAMES[key], (("cell", key),)) if count else None
        colour = Colour.GOOD if key in ("tp", "tn") else Colour.BAD
        return Cell(f"{count:,}", share(part), part**0.5, colour=colour, target=behind)

    return Chart(
        "Confusion table",
        extent(facts, facts["n_paired_items"]),
        [Column(f"The judge {did}", Style.SHADE, top=1) for did in ("passed it", "failed it")],
        [
            Row("People passed it", [cell("tp"), cell("fn")]),
            Row("People failed it", [cell("fp"), cell("tn")]),
        ],
        [
            "Counts are raw, and shares are weighted by how the items were drawn. "
            "A penalty or a hurdle is passed when its fault is absent."
        ],
    )


def _figures(facts: Facts) -> Chart:
    rows = []
    for name, kind in FIGURES.items():
        behind = behind_figure(name, _EVERYTHING, ())
        note = f"of {counted(items_in(name, facts), 'item')}"
        first = range_cell(facts, name, behind, note=note)
        if name == "leniency":
            first = Cell(f"{shown(name, facts[name])} points", note, target=behind)
        spans = (facts[key][name] for key in ("intervals", "intervals_new_projects"))
        words = [Cell(shown_span(name, each) or UNDEFINED) for each in spans]
        rows.append(Row(kind.heading, [first, *words]))
    return Chart(
        "The judge against blind gold",
        extent(facts, facts["n_paired_items"]),
        [
            *ranges(["Estimate"], rows, 0),
            Column("For these projects", Style.WORDS, "95% interval"),
            Column("For new projects", Style.WORDS, "95% interval"),
        ],
        rows,
        [
            "Leniency is the judge's pass rate minus the people's, which is also the accuracy "
            "of passing everything.",
            *reasons([facts], list(FIGURES)),
        ],
    )


def _breakdown(title: str, facet: str, tables: Mapping[str, Facts]) -> Chart:
    def errors(table: Facts) -> int:
        return int(table["confusion"]["fp"] + table["confusion"]["fn"])

    notes = [f"{BANDS} Leniency is in colour where its interval leaves 0 out."]
    if len(tables) > _MOST_SLICES:
        notes.append(f"These are the {_MOST_SLICES} of {len(tables):,} with the most errors.")
        tables = dict(sorted(tables.items(), key=lambda each: -errors(each[1]))[:_MOST_SLICES])
    rows = []
    for value, table in tables.items():
        subject, groups = f"{title.removeprefix('By ').capitalize()}: {value}", [(facet, value)]
        behind = Behind(subject, (ANALYSED, *groups))
        cells = [
            Cell(f"{table['n_paired_items']:,}", counted(errors(table), "error"), target=behind),
            *(range_cell(table, n, behind_figure(n, subject, groups)) for n in _IN_SLICES),
            difference_cell(table, "leniency", behind),
        ]
        rows.append(Row(value, cells))
    if any(table["n_submissions"] < FEW_CLUSTERS for table in tables.values()):
        notes.append(f"On under {FEW_CLUSTERS} submissions, a row's intervals are too narrow.")
    if facet in _FACET_NOTES:
        notes.append(_FACET_NOTES[facet])
    headings = [FIGURES[name].heading for name in _IN_SLICES]
    columns = [
        Column("Items", Style.WORDS),
        *(ranges([heading], rows, place)[0] for place, heading in enumerate(headings, 1)),
        Column("Leniency", Style.INTERVAL, "points; above 0, the judge is kinder"),
    ]
    notes += reasons(tables.values(), _IN_SLICES)
    return Chart(title, "The judge against blind gold.", columns, rows, notes)


def _single_humans(humans: Facts) -> Chart:
    def row(name: str, table: Facts, measure: str, behind: Behind) -> Row:
        *sides, gap = (f"{side}_{measure}" for side in SIDES)
        like = AGREEMENTS[measure]
        cells = [range_cell(table, key, behind, like=like) for key in sides]
        count = Cell(f"{table['n_items']:,}", target=behind)
        gain = difference_cell(table, gap, behind, like=like, more_is_good=True)
        return Row(name, [count, *cells, gain])

    everyone = Behind("Items that two people or more graded blind", (SEVERAL_HUMANS,))
    rows = [
        row("Agreement, everyone", humans, "agreement", everyone),
        row("Kappa, everyone", humans, "kappa", everyone),
        *(
            row(name, table, "agreement", Behind(f"Shared by {name}", (("reviewer", name),)))
            for name, table in humans["by_reviewer"].items()
        ),
    ]
    return Chart(
        "The judge and one person, beside two people",
        extent(humans, humans["n_items"]),
        [
            Column("Items", Style.WORDS),
            *ranges(["With the judge", "With another person"], rows, 1),
            Column("Difference", Style.INTERVAL),
        ],
        rows,
        ["From blind verdicts before adjudication, with disputed items. No gold is used.", BANDS],
    )
