"""How every reader puts a row of cells into a sheet."""

from collections.abc import Mapping

from goldpin.documents.workbook.sheet import Sheet, StoredCell


def store_row(sheet: Sheet, row: int, cells: Mapping[int, StoredCell]) -> None:
    """Keeps the cells, of which there is at least one, and widens the used range to hold them."""
    rows, columns = sheet.rows, sheet.columns
    sheet.cells.update(row, cells)
    rows.last_styled = max(rows.last_styled, row)
    columns.last_styled = max(columns.last_styled, *cells)
    used = [column for column, cell in cells.items() if cell[2] or cell[0] not in (None, "")]
    if used:
        rows.last_used = max(rows.last_used, row)
        columns.last_used = max(columns.last_used, *used)
