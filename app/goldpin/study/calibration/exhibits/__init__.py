"""A calibration as charts, for the window and the report. A click on a cell leads to its items."""

from dataclasses import dataclass

from goldpin.exporters.charts.model import Chart
from goldpin.study.calibration.exhibits import agreement, gaps, scores
from goldpin.study.calibration.operation import Calibration

SUBMISSION_SCORES = "Scores of submissions"


@dataclass(frozen=True)
class Exhibit:
    section: str
    name: str
    chart: Chart


def exhibits(calibration: Calibration) -> list[Exhibit]:
    """Only those that have something to show."""
    facts = calibration.facts
    sections = {"Where the items went": gaps.charts(facts)}
    if facts["n_paired_items"]:
        sections = {
            "Agreement with people": agreement.charts(facts),
            "Two judges": agreement.comparison_charts(facts),
            **sections,
            "After corrections": gaps.correction_charts(facts),
            SUBMISSION_SCORES: scores.submission_charts(facts, calibration.scored),
            "Scores of systems": scores.system_charts(facts, calibration.scored),
            "Slices": agreement.slice_charts(facts),
        }
    return [
        Exhibit(section, name, chart)
        for section, charts in sections.items()
        for name, chart in charts
    ]
