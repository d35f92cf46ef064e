"""Gold labels, or every rater's verdicts, as rows and as files."""

from goldpin.study.exporting.gold import GOLD_COLUMNS
from goldpin.study.exporting.operation import ExportReport, export, gold_rows, verdict_rows
from goldpin.study.exporting.verdicts import VERDICT_COLUMNS

__all__ = ["GOLD_COLUMNS", "VERDICT_COLUMNS", "ExportReport", "export", "gold_rows", "verdict_rows"]
