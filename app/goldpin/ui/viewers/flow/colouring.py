"""Colours the code that is in view, so that a long file costs no more than a short one."""

from bisect import bisect_right
from collections.abc import Sequence
from operator import attrgetter

from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextBlock, QTextLayout
from PySide6.QtWidgets import QPlainTextEdit

from goldpin.documents.syntax import Token
from goldpin.ui.viewers.flow.formats import ROLE_COLOURS
from goldpin.ui.viewers.flow.source_map import SourceMap

_COLOURED = 1  # a block's state


def colour_in_view(editor: QPlainTextEdit, source: SourceMap, tokens: Sequence[Token]) -> None:
    last = editor.cursorForPosition(editor.viewport().rect().bottomRight()).position()
    block = editor.cursorForPosition(QPoint()).block()
    while block.isValid() and block.position() <= last:
        if block.userState() != _COLOURED:
            block.setUserState(_COLOURED)
            if ranges := _ranges(block, source, tokens):
                block.layout().setFormats(ranges)
                editor.document().markContentsDirty(block.position(), block.length() - 1)
        block = block.next()


def _ranges(
    block: QTextBlock, source: SourceMap, tokens: Sequence[Token]
) -> list[QTextLayout.FormatRange]:
    origin = block.position()
    start, end = source.span(origin, origin + block.length() - 1)
    ranges = []
    for index in range(bisect_right(tokens, start, key=attrgetter("end")), len(tokens)):
        token = tokens[index]
        if token.start >= end:
            break
        first, last = source.positions((max(token.start, start), min(token.end, end)))
        coloured = QTextLayout.FormatRange()
        coloured.start, coloured.length = first - origin, last - first
        coloured.format.setForeground(ROLE_COLOURS[token.role])
        ranges.append(coloured)
    return ranges
