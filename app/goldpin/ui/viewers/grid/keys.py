"""The keys that move through a sheet, as in Excel."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from goldpin.ui.viewers.grid.cursor import Point
from goldpin.ui.viewers.grid.view import SheetView

Key, Modifier = Qt.Key, Qt.KeyboardModifier

_ARROWS: dict[int, Point] = {
    Key.Key_Up: (-1, 0),
    Key.Key_Down: (1, 0),
    Key.Key_Left: (0, -1),
    Key.Key_Right: (0, 1),
}
PAGE_KEYS: dict[int, int] = {Key.Key_PageUp: -1, Key.Key_PageDown: 1}


def move_by_key(view: SheetView, event: QKeyEvent) -> bool:
    """False where the key is not one of the grid's."""
    cursor, key, modifiers = view.cursor, event.key(), event.modifiers()
    extend = bool(modifiers & Modifier.ShiftModifier)
    control = bool(modifiers & Modifier.ControlModifier)
    start = cursor.end if extend else cursor.current
    if modifiers & Modifier.AltModifier:
        return False
    if key == Key.Key_Space and (extend or control):
        if control:
            cursor.select_columns(cursor.area.left, cursor.area.right)
        else:
            cursor.select_rows(cursor.area.top, cursor.area.bottom)
        return True
    if key in _ARROWS:
        target = (cursor.leap if control else cursor.step)(start, *_ARROWS[key])
    elif key in PAGE_KEYS and not control:
        target = _turn_page(view, start, PAGE_KEYS[key])
    elif key == Key.Key_Home:
        target = cursor.home if control else (start[0], cursor.home[1])
        view.across.scroll_to(0)
        if control:
            view.down.scroll_to(0)
    elif key == Key.Key_End:
        target = cursor.last if control else cursor.row_end(start[0])
    else:
        return False
    if not extend:
        cursor.others = []
    cursor.go(target, extend=extend)
    view.bring(view.sheet.block_at(*target))
    return True


def _turn_page(view: SheetView, start: Point, direction: int) -> Point:
    """Paging stops at the last used row, so that it never ends on an empty screen."""
    lane, rows = view.down, view.layout.rows
    row = rows.index_at(rows.start(start[0]) + rows.size(start[0]) // 2 + direction * lane.page)
    if row == start[0]:
        row = rows.neighbour(row, direction)
    row = min(row, max(start[0], view.cursor.last[0]))
    furthest = view.layout.extent()[1] - lane.frozen_length - lane.page
    lane.scroll_to(min(lane.scroll + direction * lane.page, max(lane.scroll, furthest)))
    return row, start[1]
