"""Where a sheet's rows stand once a reader has sorted or filtered some. Those places are lines."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from goldpin.documents.workbook.sheet import MAX_COLUMNS, MAX_ROWS, Drawing, Sheet
from goldpin.documents.workbook.store import Merges
from goldpin.model.places import Cells

T = TypeVar("T")


class RowOrder:
    """`rows` stand in place of the rows `span`, and those below move up to meet them."""

    def __init__(self, span: range = range(1, 1), rows: Sequence[int] = ()) -> None:
        self.span = span
        self.lines = range(span.start, span.start + len(rows))
        self._rows = rows
        self._lines = dict(zip(rows, self.lines, strict=True))
        self._dropped = len(span) - len(rows)

    def row_on(self, line: int) -> int:
        if line >= self.lines.stop:
            return line + self._dropped
        return line if line < self.lines.start else self._rows[line - self.lines.start]

    def line_of(self, row: int) -> int | None:
        """None where it is filtered out."""
        if row in self.span:
            return self._lines.get(row)
        return row if row < self.span.start else row - self._dropped

    def true_areas(self, shown: Cells) -> list[Cells]:
        """The cells that lie on some lines, from the top of the sheet down."""
        return _moved(
            shown, self.lines, map(self.row_on, _within(shown, self.lines)), self._dropped
        )

    def shown_areas(self, area: Cells) -> list[Cells]:
        lines = filter(None, map(self._lines.get, _within(area, self.span)))
        return _moved(area, self.span, lines, -self._dropped)

    def arranged(self, sheet: Sheet) -> Sheet:
        """The sheet's sizes, merges, comments and drawings by line. Its cells stay by row."""
        if not self.span:
            return sheet
        merges, rows = Merges(), sheet.rows
        for merge in sheet.merges.crossing(sheet.area(1, 1, MAX_ROWS, MAX_COLUMNS)):
            for piece in self.shown_areas(merge):
                merges.add(piece)
        return replace(
            sheet,
            merges=merges,
            rows=replace(
                rows,
                sizes=self._by_line(rows.sizes),
                levels=self._by_line(rows.levels),
                fixed=set(filter(None, map(self.line_of, rows.fixed))),
                hidden=set(filter(None, map(self.line_of, rows.hidden))),
                last_used=max(1, rows.last_used - self._dropped),
                last_styled=max(1, rows.last_styled - self._dropped),
            ),
            comments={
                (line, column): text
                for (row, column), text in sheet.comments.items()
                if (line := self.line_of(row))
            },
            drawings=list(map(self._shifted, sheet.drawings)),
        )

    def _by_line(self, by_row: Mapping[int, T]) -> dict[int, T]:
        return {line: value for row, value in by_row.items() if (line := self.line_of(row))}

    def _shifted(self, drawing: Drawing) -> Drawing:
        start, end = drawing.start, drawing.end
        rise = self._dropped if start.row >= self.span.stop else 0
        return replace(
            drawing,
            start=replace(start, row=start.row - rise),
            end=replace(end, row=end.row - rise),
        )


def _within(area: Cells, span: range) -> range:
    return range(max(area.top, span.start), min(area.bottom + 1, span.stop))


def _moved(area: Cells, span: range, inner: Iterable[int], shift: int) -> list[Cells]:
    """An area whose rows within `span` become `inner`, and whose rows below it shift."""
    runs = [(area.top, min(area.bottom, span.start - 1))]
    runs += [(row, row) for row in sorted(inner)]
    runs.append((max(area.top, span.stop) + shift, area.bottom + shift))
    joined: list[list[int]] = []
    for top, bottom in runs:
        if top > bottom:
            continue
        if joined and joined[-1][1] + 1 == top:
            joined[-1][1] = bottom
        else:
            joined.append([top, bottom])
    return [Cells(area.sheet, top, area.left, bottom, area.right) for top, bottom in joined]
