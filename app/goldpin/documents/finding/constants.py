"""Numbers that are typed where their neighbours have a formula."""

from collections.abc import Iterator
from typing import NamedTuple

from goldpin.documents.finding.shapes import distances_in, shape_of
from goldpin.documents.workbook.sheet import EMPTY, Sheet

Point = tuple[int, int]

_LONGEST_GAP = 3
_RUN_BEFORE_AN_END = 3


class _Formula(NamedTuple):
    shape: str
    style: int


def typed_constants(sheet: Sheet) -> list[Point]:
    """The row and column of each typed number that breaks into, or ends, a run of one formula."""
    if not sheet.formula_count:
        return []
    formulas = {
        (row, column): _Formula(shape_of(formula, row, column), style)
        for row in sheet.cells.rows()
        for column, (_, style, formula) in sheet.cells.row(row).items()
        if formula
    }
    found: set[Point] = set()
    for point in formulas:
        for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if (point[0] + step[0], point[1] + step[1]) not in formulas:
                found.update(_typed_after(sheet, formulas, point, step))
    return sorted(found)


def _typed_after(
    sheet: Sheet, formulas: dict[Point, _Formula], last: Point, step: Point
) -> Iterator[Point]:
    def along(count: int) -> Point:
        return last[0] + step[0] * count, last[1] + step[1] * count

    def repeats(count: int) -> bool:
        return along(count) in formulas and formulas[along(count)].shape == shape

    shape, style = formulas[last]
    is_down, in_a_run = step[1] == 0, repeats(-1)
    if not (is_down or in_a_run):  # across a row, amounts often alternate with their shares
        return
    gap = 0
    while gap <= _LONGEST_GAP and _typed_style(sheet, along(gap + 1)) is not None:
        gap += 1
    if not 0 < gap <= _LONGEST_GAP:
        return
    # A subtotal reads the numbers beside it, and a running balance the one that it starts from.
    feeds_it = any(
        (down * step[0] + across * step[1]) and not (down * step[1] + across * step[0])
        for down, across in distances_in(shape)
    )
    if repeats(gap + 1):
        if in_a_run or not feeds_it:
            yield from map(along, range(1, gap + 1))
    elif gap == 1 and is_down and _typed_style(sheet, along(1)) == style:
        is_seed = feeds_it and step in distances_in(shape)
        if not is_seed and all(repeats(-count) for count in range(_RUN_BEFORE_AN_END)):
            yield along(1)


def _typed_style(sheet: Sheet, point: Point) -> int | None:
    value, style, formula = sheet.cells.row(point[0]).get(point[1], EMPTY)
    return style if type(value) in (int, float) and not formula else None
