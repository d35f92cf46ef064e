"""Agreement in words and rounded figures, the same in the window, a terminal and a data card."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from goldpin.exporters.sheet import Sheet
from goldpin.importers.phrases import counted
from goldpin.stats.bootstrap import FEW_CLUSTERS
from goldpin.study.agreement.votes import LEFT_OUT

FIGURES = {
    "percent_agreement": "Percent agreement",
    "krippendorff_alpha": "Krippendorff's alpha",
    "gwet_ac1": "Gwet's AC1",
    "prevalence": "Verdicts that pass",
}
OVERALL_HEADINGS = ("Figure", "Value", "95% interval")
_HEADINGS = {
    "first": "Reviewer",
    "second": "With",
    "description": "Statement",
    "n_paired_items": "Paired items",
    "n_split_items": "Split",
    "n_submissions": "Submissions",
    "percent_agreement": "Agreement",
    "krippendorff_alpha": "Alpha",
    "gwet_ac1": "AC1",
    "prevalence": "Pass",
    "pass_rate": "Passes",
    "others_pass_rate": "The others pass",
    "first_pass_rate": "First passes",
    "second_pass_rate": "Second passes",
}
_COUNTS = ("n_paired_items", "n_submissions")
_PAIR = (*_COUNTS, "percent_agreement", "kappa")
_PANEL = ("n_split_items", *FIGURES)
# The columns that are shown of each table: its text, then its figures.
SHOWN = {
    "reviewer": (("reviewer",), (*_PAIR, "pass_rate", "others_pass_rate")),
    "pair": (("first", "second"), (*_PAIR, "first_pass_rate", "second_pass_rate")),
    "project": (("project",), (*_COUNTS, *_PANEL)),
    "item": (("project", "unit", "item", "description"), ("n_paired_items", *_PANEL)),
}
_COEFFICIENTS = ("krippendorff_alpha", "gwet_ac1", "kappa")
LEGEND = (
    f"In brackets: 95% intervals, too narrow under about {FEW_CLUSTERS} submissions. "
    "n/a: all verdicts pass or all fail, so alpha and kappa are undefined."
)


def figure_text(name: str, value: float | None) -> str:
    if value is None:
        return "n/a"
    return f"{value:z.2f}" if name in _COEFFICIENTS else f"{value:.1%}"


def interval_text(name: str, bounds: Sequence[float] | None) -> str:
    if not bounds:
        return ""
    low, high = (figure_text(name, bound) for bound in bounds)
    return f"{low.removesuffix('%')} to {high}"


def overall_rows(summary: Mapping[str, Any]) -> list[tuple[str, str, str]]:
    """Each figure's name, its value, and its interval or the reason why it has no value."""
    return [
        (
            heading,
            figure_text(name, summary[name]),
            summary["undefined"].get(name) or interval_text(name, summary["intervals"][name]),
        )
        for name, heading in FIGURES.items()
    ]


def basis_text(summary: Mapping[str, Any]) -> str:
    return (
        f"{counted(summary['n_paired_items'], 'item')} in "
        f"{counted(summary['n_submissions'], 'submission')} with blind verdicts from two or more "
        f"of {counted(summary['n_reviewers'], 'reviewer')}; {summary['n_split_items']:,} split."
    )


def left_out_text(summary: Mapping[str, Any]) -> str:
    counts = summary["left_out"]
    parts = [f"{counts[why]:,} {words}" for why, words in LEFT_OUT.items() if counts.get(why)]
    return f"Verdicts left out: {', '.join(parts)}." if parts else ""


def notes(summary: Mapping[str, Any]) -> list[str]:
    bootstrap = summary["bootstrap"]
    method = (
        f"Intervals: 95%, from {bootstrap['draws']:,} draws of whole submissions with seed "
        f"{bootstrap['seed']}."
    )
    return [note for note in (basis_text(summary), left_out_text(summary), method) if note]


def text_sheet(title: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> Sheet:
    return Sheet(title, columns, [dict(zip(columns, row, strict=True)) for row in rows])


def overall_sheet(title: str, summary: Mapping[str, Any]) -> Sheet:
    return text_sheet(title, OVERALL_HEADINGS, overall_rows(summary))


def table_sheet(table: str, rows: Iterable[Mapping[str, Any]]) -> Sheet:
    return text_sheet(f"Agreement by {table}", headings(table), (cells(table, r) for r in rows))


def headings(table: str) -> list[str]:
    text, figures = SHOWN[table]
    return [_HEADINGS.get(column, column.capitalize()) for column in (*text, *figures)]


def cells(table: str, row: Mapping[str, Any]) -> list[str]:
    text, figures = SHOWN[table]
    # An item has too few submissions for its intervals to earn the room.
    shown = (_cell(row, name, with_interval=table != "item") for name in figures)
    return [*(row[column] for column in text), *shown]


def _cell(row: Mapping[str, Any], name: str, *, with_interval: bool) -> str:
    if name.startswith("n_"):
        return f"{row[name]:,}"
    if not row["n_paired_items"]:
        return "No overlap" if name == "percent_agreement" else ""
    value = figure_text(name, row[name])
    if not with_interval or name == "prevalence" or row.get(f"{name}_low") is None:
        return value
    return f"{value} ({interval_text(name, (row[f'{name}_low'], row[f'{name}_high']))})"
