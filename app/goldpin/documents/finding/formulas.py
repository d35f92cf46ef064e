"""The references in a workbook's formulas."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from openpyxl.formula.tokenizer import Token, Tokenizer, TokenizerError

from goldpin.documents.finding.links import Block
from goldpin.documents.finding.shapes import shape_of
from goldpin.documents.workbook.book import Workbook
from goldpin.documents.workbook.calculation import book as calculated
from goldpin.documents.workbook.calculation.operands import Doubt, Fault
from goldpin.documents.workbook.calculation.references import (
    read_corners,
    split_sheets,
    table_area,
    table_around,
)
from goldpin.documents.workbook.sheet import Sheet

_WHOLE_COLUMNS = re.compile(r"[A-Z]:\$?[A-Z]{1,3}\b(?!\$)", re.IGNORECASE)
_WHOLE_ROWS = re.compile(r"[0-9]:\$?[0-9]")
_COMPUTED_PLACE = re.compile(r"(?:INDIRECT|OFFSET)\($", re.IGNORECASE)
_DEEPEST_NAME = 8

_Reference = Callable[[calculated.Formula], calculated.Area]


class References:
    """Each shape of formula is parsed once."""

    def __init__(self, book: Workbook) -> None:
        self._sheets = [calculated.Sheet(sheet.name or "") for sheet in book.sheets]
        self._numbers = {sheet: number for number, sheet in enumerate(self._sheets)}
        self._book = calculated.Book(date1904=book.date1904, full_precision=True)
        self._book.sheets.update((sheet.name.lower(), sheet) for sheet in self._sheets)
        for name in book.names:
            scope = self._book.sheets.get((name.scope or "").lower()) if name.scope else None
            self._book.names[scope, name.name.lower()] = name.formula
        for sheet, twin in zip(book.sheets, self._sheets, strict=True):
            self._book.tables.update(_tables(book, sheet, twin))
        self._parsed: dict[Hashable, Sequence[_Reference | None]] = {}

    def of(self, sheet: int, row: int, column: int, text: str) -> list[Block | None]:
        """None stands for what cannot be followed."""
        formula = calculated.Formula(self._sheets[sheet], row, column, text, (row, column))
        # A shape leaves whole columns and rows as they are written.
        across, down = (bool(each.search(text)) for each in (_WHOLE_COLUMNS, _WHOLE_ROWS))
        shape = sheet, shape_of(text, row, column), across and column, down and row
        if shape not in self._parsed:
            self._parsed[shape] = list(self._references(text, formula, 0))
        blocks = (each and self._block(each, formula) for each in self._parsed[shape])
        return list(dict.fromkeys(blocks))

    def _block(self, reference: _Reference, formula: calculated.Formula) -> Block | None:
        try:
            sheet, top, left, bottom, right = reference(formula)
        except (Doubt, Fault):
            return None
        return Block(self._numbers[sheet], top, left, bottom, right) if min(top, left) > 0 else None

    def _references(
        self, text: str, formula: calculated.Formula, depth: int
    ) -> Iterator[_Reference | None]:
        try:
            tokens = Tokenizer("=" + text.removeprefix("=")).items
        except (TokenizerError, IndexError):  # the latter for a bracket that was never opened
            yield None
            return
        for token in tokens:
            if token.type == Token.FUNC and _COMPUTED_PLACE.search(token.value):
                yield None
            elif token.subtype == Token.RANGE and not token.value.lower().startswith("_xlpm."):
                try:
                    yield from self._resolve(token.value, formula, depth)
                except (Doubt, Fault):
                    yield None

    def _resolve(
        self, text: str, formula: calculated.Formula, depth: int
    ) -> Iterator[_Reference | None]:
        book = self._book
        sheets, rest = split_sheets(text, book)
        sheets = sheets or [formula.sheet]
        name, bracket, selector = rest.lower().partition("[")
        defined = book.names.get((sheets[0], name)) or book.names.get((None, name))
        # A name's relative references are written as if for the first cell.
        if corners := read_corners(rest, (1, 1) if depth else formula.origin):
            yield from (partial(corners.area, sheet) for sheet in sheets)
        elif defined and depth < _DEEPEST_NAME:
            yield from self._references(defined, formula, depth + 1)
        elif table := book.tables.get(name) if name else table_around(formula, book):
            yield partial(table_area, table, bracket + selector)
        else:
            yield None


def _tables(
    book: Workbook, sheet: Sheet, twin: calculated.Sheet
) -> Iterator[tuple[str, calculated.Table]]:
    for table in sheet.tables:
        cells = table.area
        columns = range(cells.left, cells.right + 1)
        headings = [book.shown(sheet, cells.top, column).text.lower() for column in columns]
        area = calculated.Area(twin, cells.top, cells.left, cells.bottom, cells.right)
        yield (
            table.name.lower(),
            calculated.Table(area, headings, table.header_rows, table.total_rows),
        )
