"""The current cell and the selection, and how keys move them."""

from goldpin.model.places import Cells
from goldpin.ui.viewers.grid.layout import SheetLayout

Point = tuple[int, int]  # row and column


class Cursor:
    """The selection runs from the current cell to `end`, which Shift moves.

    `others` are ranges that were selected before it and kept. All are in the view's lines.
    """

    def __init__(self, layout: SheetLayout) -> None:
        self.layout = layout
        self.current = self.end = self.home
        self.others: list[Cells] = []
        self.area = layout.sheet.block_at(*self.current)

    @property
    def home(self) -> Point:
        return self.layout.rows.index_at(0), self.layout.columns.index_at(0)

    @property
    def last(self) -> Point:
        layout, used = self.layout, self.layout.sheet.used
        return (
            layout.rows.index_at(layout.rows.start(used.bottom + 1) - 1),
            layout.columns.index_at(layout.columns.start(used.right + 1) - 1),
        )

    @property
    def block(self) -> Cells:
        return self.layout.sheet.block_at(*self.current)

    @property
    def areas(self) -> list[Cells]:
        return list(dict.fromkeys([*self.others, self.area]))

    def select_several(self, areas: list[Cells]) -> None:
        self.select(areas[-1])
        self.others = [self.layout.sheet.covered_by(area) for area in areas[:-1]]

    def select(self, area: Cells) -> None:
        self.current, self.end = (area.top, area.left), (area.bottom, area.right)
        self.area = self.layout.sheet.covered_by(area)

    def select_rows(self, first: int, last: int) -> None:
        sheet = self.layout.sheet
        self.select(sheet.area(first, 1, last, sheet.columns.last_used))

    def select_columns(self, first: int, last: int) -> None:
        sheet = self.layout.sheet
        self.select(sheet.area(1, first, sheet.rows.last_used, last))

    def go(self, point: Point, *, extend: bool) -> None:
        self.end = point
        if not extend:
            self.current = point
        sheet = self.layout.sheet
        area = enclosing([sheet.block_at(*self.current), sheet.block_at(*point)])
        while (grown := enclosing([area, *sheet.merges.crossing(area)])) != area:
            area = grown
        self.area = area

    def step(self, start: Point, down: int, across: int) -> Point:
        """The next cell in a direction, past hidden ones and the rest of a merged one."""
        block = self.layout.sheet.block_at(*start)
        if down:
            edge = block.bottom if down > 0 else block.top
            row = self.layout.rows.neighbour(edge, down)
            return start if row == edge else (row, start[1])
        edge = block.right if across > 0 else block.left
        column = self.layout.columns.neighbour(edge, across)
        return start if column == edge else (start[0], column)

    def leap(self, start: Point, down: int, across: int) -> Point:
        """To the end of this run of filled cells, the start of the next, or the last used."""
        layout = self.layout
        sheet = layout.sheet
        axis, direction = (layout.rows, down) if down else (layout.columns, across)
        index, limit = start[0 if down else 1], self.last[0 if down else 1]

        def point(index: int) -> Point:
            return (index, start[1]) if down else (start[0], index)

        def filled(index: int) -> bool:
            row, column = point(index)
            if merge := sheet.merges.at(row, column):
                row, column = merge.top, merge.left
            return layout.content.is_filled(row, column)

        following = self.step(start, down, across)[0 if down else 1]
        in_run = filled(index) and filled(following)
        while following != index and (direction < 0 or following <= limit):
            if filled(following) != in_run:
                return point(index if in_run else following)
            index, following = following, axis.neighbour(following, direction)
        return point(index)

    def row_end(self, row: int) -> Point:
        layout = self.layout
        filled = layout.content.filled_columns(row)
        return row, max(filter(layout.columns.size, filled), default=self.last[1])


def enclosing(areas: list[Cells]) -> Cells:
    return Cells(
        areas[0].sheet,
        min(area.top for area in areas),
        min(area.left for area in areas),
        max(area.bottom for area in areas),
        max(area.right for area in areas),
    )
