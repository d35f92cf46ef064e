"""The panel's reports as a person reads them, alike in the window and on the command line."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from goldpin.importers.phrases import counted, listed
from goldpin.study.panel.draws import Draw, Method
from goldpin.study.panel.progress import (
    PanelProgress,
    ProjectProgress,
    ReviewerProgress,
    ShareProgress,
)
from goldpin.study.panel.roster import AssignReport
from goldpin.study.panel.sampling import SampleReport, StratumCounts
from goldpin.study.panel.timekeeping import hours_and_minutes

_NONE = "–"


class Worded(NamedTuple):
    """The columns after the first `text_columns` hold figures."""

    headings: Sequence[str]
    text_columns: int
    rows: Sequence[Sequence[str]]


def sample_table(report: SampleReport) -> Worded:
    return Worded(
        ("Stratum", "Submissions", "New", "In the sample", "Units", "Items", "Probability"),
        1,
        [
            (
                each.stratum,
                *_figures(each.submissions, each.added),
                f"{each.drawn:,}" + (f" ({each.hand_picked:,} by hand)" * bool(each.hand_picked)),
                *_figures(each.units, each.items),
                _probabilities(each),
            )
            for each in report.strata
        ],
    )


def sample_line(report: SampleReport) -> str:
    return (
        f"{report.drawn:,} of {counted(report.submissions, 'submission')} to review, "
        f"with {counted(report.items, 'item')}."
    )


def draw_line(draw: Draw) -> str:
    start = f"Draw {draw.number}, {_day(draw.created_at)}"
    if draw.method == Method.BY_HAND:
        return f"{start}: picked by hand."
    rates = ", ".join(f"{each['name']} {_percent(each['rate'])}" for each in draw.strata)
    return f"{start}: {draw.method}, seed {draw.seed}; {rates}."


def shares_table(report: AssignReport) -> Worded:
    return Worded(
        ("Reviewer", "Projects", "Submissions", "Items", "Added", "Removed"),
        2,
        [
            (
                each.reviewer,
                listed(each.projects) or _NONE,
                *_figures(each.submissions, each.items, each.added, each.removed),
            )
            for each in report.reviewers
        ],
    )


def progress_table(progress: PanelProgress, table: str) -> Worded:
    done = ("Submissions done", "Items scored", "Active time (h:mm)")
    if table == "days":
        days = [
            (d.reviewer, d.date, d.project, d.activity, hours_and_minutes(d.active_seconds))
            for d in progress.days
        ]
        return Worded(("Reviewer", "Day", "Project", "Activity", done[-1]), 4, days)
    if table == "shares":
        shares = [(each.reviewer, each.project, *_done(each)) for each in progress.shares]
        return Worded(("Reviewer", "Project", *done), 2, shares)
    if table == "projects":
        projects = [
            (each.project, ", ".join(each.reviewers) or _NONE, *_done(each), f"{each.unassigned:,}")
            for each in progress.projects
        ]
        return Worded(("Project", "Reviewers", *done, "Unassigned"), 2, projects)
    reviewers = [
        (each.reviewer, *_done(each), _practice(each), _day(each.last_sent), _day(each.last_merged))
        for each in progress.reviewers
    ]
    return Worded(("Reviewer", *done, "Practice", "Packet sent", "Last merged"), 1, reviewers)


def _done(row: ReviewerProgress | ShareProgress | ProjectProgress) -> tuple[str, str, str]:
    return (
        f"{row.submissions_done:,} of {row.submissions:,}",
        f"{row.items_done:,} of {row.items:,}",
        hours_and_minutes(row.active_seconds),
    )


def _practice(row: ReviewerProgress) -> str:
    if not row.practice_answered:
        return "not begun" if row.practice_items else _NONE
    left = row.practice_items - row.practice_answered
    matched = f"{row.practice_matched:,} of {row.practice_answered:,} match"
    return f"{matched}, {left:,} to go" if left else matched


def _probabilities(counts: StratumCounts) -> str:
    bounds = (counts.lowest_probability, counts.highest_probability)
    return " to ".join(dict.fromkeys(_percent(p) for p in bounds if p is not None)) or _NONE


def _percent(share: float) -> str:
    return f"{100 * share:.4g}%"


def _figures(*numbers: int) -> list[str]:
    return [f"{number:,}" for number in numbers]


def _day(moment: str | None) -> str:
    return f"{datetime.fromisoformat(moment).astimezone():%Y-%m-%d %H:%M}" if moment else _NONE
