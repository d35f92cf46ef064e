"""A sheet's cells as the grid has them: by line, and with tables' and rules' looks laid on."""

from dataclasses import replace
from functools import lru_cache

from goldpin.documents.charts.model import Chart
from goldpin.documents.workbook.book import Workbook
from goldpin.documents.workbook.dressing.model import Dressing, Look
from goldpin.documents.workbook.row_order import RowOrder
from goldpin.documents.workbook.sheet import Sheet
from goldpin.documents.workbook.shown import ShownCell
from goldpin.documents.workbook.style import Emphasis, Style
from goldpin.model.places import Cells

_KEPT = 8_000  # a sorted screen reads from more blocks of rows than a sheet keeps unpacked


class SheetContent:
    """`source` is the sheet by row. `sheet` is the same by line, for all but its cells."""

    def __init__(
        self, book: Workbook, source: Sheet, order: RowOrder, dressing: Dressing | None
    ) -> None:
        self.book, self.source, self.order, self.dressing = book, source, order, dressing
        self.sheet = order.arranged(source)
        self._looks: dict[tuple[int, int], tuple[Style, Look | None]] = {}
        self._filled: dict[int, list[int]] = {}

    def chart(self, index: int) -> Chart | None:
        """That of one of the sheet's drawings, once it is ready."""
        return self.dressing.charts.get(index) if self.dressing else None

    def true_block(self, line: int, column: int) -> Cells:
        return self.source.block_at(self.order.row_on(line), column)

    def shown(self, line: int, column: int) -> ShownCell:
        cell = self.book.shown(self.source, *self._holder(line, column))
        style = self.looks(line, column)[0]
        return cell if style is cell.style else replace(cell, style=style)

    def is_filled(self, line: int, column: int) -> bool:
        return self.book.is_filled(self.source, *self._holder(line, column))

    def filled_columns(self, line: int) -> list[int]:
        if line not in self._filled:
            if len(self._filled) > _KEPT:
                self._filled.clear()
            self._filled[line] = self.book.filled_columns(self.source, self.order.row_on(line))
        return self._filled[line]

    def looks(self, line: int, column: int) -> tuple[Style, Look | None]:
        if (found := self._looks.get((line, column))) is None:
            if len(self._looks) > _KEPT:
                self._looks.clear()
            found = self._looks[line, column] = self._looks_of(*self._holder(line, column))
        return found

    def _holder(self, line: int, column: int) -> tuple[int, int]:
        """A merged cell that a sort has split shows its value in each piece."""
        if not self.order.span:
            return line, column
        row, piece = self.order.row_on(line), self.sheet.merges.at(line, column)
        if piece and (piece.top, piece.left) == (line, column):
            row = self.source.block_at(row, column).top
        return row, column

    def _looks_of(self, row: int, column: int) -> tuple[Style, Look | None]:
        style = own = self.book.styles[self.source.style_at(row, column)]
        for table in self.source.tables:
            if table.area.contains(row, column):
                emphasis = Emphasis()
                for each in table.emphases(row, column):
                    emphasis = each.over(emphasis)
                style = _emphasised(own, self._left_by(own, emphasis))
        look = self.dressing.looks.row(row).get(column) if self.dressing else None
        return (_emphasised(style, look.emphasis) if look else style), look

    def _left_by(self, own: Style, emphasis: Emphasis) -> Emphasis:
        """A table's style gives way to whatever the author set in the cell."""
        has_colour = own.font.colour not in (None, self.book.styles[0].font.colour)
        return emphasis._replace(
            fill=own.fill or emphasis.fill,
            border=own.border or emphasis.border,
            colour=None if has_colour else emphasis.colour,
            bold=own.font.bold or emphasis.bold,
            number_format=None,
        )


@lru_cache(maxsize=2_000)
def _emphasised(style: Style, emphasis: Emphasis) -> Style:
    return emphasis.applied_to(style)
