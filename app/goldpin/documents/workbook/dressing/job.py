"""Dresses one sheet, in a worker."""

import logging
from collections.abc import Callable, Sequence
from functools import partial

from goldpin.documents.workbook.book import Workbook
from goldpin.documents.workbook.dressing.model import Dressing
from goldpin.documents.workbook.sheet import ChartPart, Sheet

log = logging.getLogger(__name__)


def needs_dressing(sheet: Sheet) -> bool:
    return bool(sheet.rules) or any(drawing.chart for drawing in sheet.drawings)


def dressing_job(book: Workbook, sheet: Sheet) -> Callable[[], Dressing]:
    """A picklable job, which works from the values that the cells now show."""
    index = [each.name for each in book.sheets].index(sheet.name)
    return partial(_dress, book.snapshot(), index, [each.chart for each in sheet.drawings])


def _dress(book: Workbook, index: int, parts: Sequence[ChartPart | None]) -> Dressing:
    from goldpin.documents.workbook.dressing.charts import chart_from_cells
    from goldpin.documents.workbook.dressing.conditional import apply_rules

    dressing = apply_rules(book, book.sheets[index])
    for place, part in enumerate(parts):
        try:
            if part:
                dressing.charts[place] = chart_from_cells(part, book)
        except Exception:  # the grid names this chart, and draws the others
            log.debug("Could not read a chart", exc_info=True)
    return dressing
