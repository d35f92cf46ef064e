"""Between positions on show, which Qt counts in UTF-16, and offsets in a document's text."""

import re
from bisect import bisect_left, bisect_right, insort
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtGui import QTextCursor, QTextDocument

from goldpin.documents.text import Span

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")
# Qt would break the line at some of these and hide the others. Each stays one character.
_SIGNS = {chr(code): chr(0x2400 + code) for code in range(32) if chr(code) not in "\t\n"}
_SIGNS |= {"\x85": "␤", "\u2028": "↵", "\u2029": "¶"} | dict.fromkeys(
    "\ufdd0\ufdd1\ufffc", "\ufffd"
)
_UNSHOWABLE = re.compile(f"[{''.join(_SIGNS)}]")


def showable(text: str) -> str:
    return _UNSHOWABLE.sub(lambda found: _SIGNS[found[0]], text)


def cursor_at(document: QTextDocument, first: int, last: int | None = None) -> QTextCursor:
    cursor = QTextCursor(document)
    cursor.setPosition(first)
    if last is not None:
        cursor.setPosition(last, QTextCursor.MoveMode.KeepAnchor)
    return cursor


class _Piece(NamedTuple):
    position: int
    end_position: int
    offset: int
    end_offset: int
    wide: list[int]  # the indices of characters that take two positions

    @property
    def literal(self) -> bool:
        """False for `&` written as `&amp;`, which is selected whole or not at all."""
        return self.end_position - self.position - len(self.wide) == self.end_offset - self.offset

    def offset_at(self, position: int) -> int:
        if position >= self.end_position:
            return self.end_offset
        units = position - self.position if self.literal else 0
        passed = bisect_left(range(len(self.wide)), units, key=lambda n: self.wide[n] + n)
        return self.offset + units - passed

    def position_at(self, offset: int) -> int:
        if offset >= self.end_offset:
            return self.end_position
        characters = offset - self.offset if self.literal else 0
        return self.position + characters + bisect_left(self.wide, characters)


_POSITION = attrgetter("position")
_OFFSET = attrgetter("offset")
_END_POSITION = attrgetter("end_position")
_END_OFFSET = attrgetter("end_offset")


class SourceMap:
    """Text on show may have no source (a list number), and source may not be on show (`**`).

    The two need not be in one order: a notebook writes a cell's outputs before its code.
    """

    def __init__(self) -> None:
        self._pieces: list[_Piece] = []
        self._by_offset: list[_Piece] = []
        self._in_order = True

    def add(self, position: int, text: str, source: Span) -> int:
        """Note the next piece of text, and return the position after it."""
        wide = [found.start() for found in _TWO_UNITS.finditer(text)]
        end = position + len(text) + len(wide)
        piece = _Piece(position, end, *source, wide)
        if self._pieces and piece.offset < self._pieces[-1].offset:
            self._in_order = False
        self._pieces.append(piece)
        insort(self._by_offset, piece, key=_OFFSET)
        return end

    def offset(self, position: int, block_position: int) -> int:
        """The offset of a caret. In a list number, that is where its paragraph starts."""
        index = bisect_right(self._pieces, position, key=_POSITION)
        if index and self._pieces[index - 1].end_position >= block_position:
            return self._pieces[index - 1].offset_at(position)
        return self._offset_from(position)

    def span(self, first: int, last: int) -> Span:
        """The source of what lies between two positions."""
        start = self._offset_from(first)
        index = bisect_left(self._pieces, last, key=_POSITION)
        if self._in_order:
            return start, max(start, self._pieces[index - 1].offset_at(last) if index else 0)
        touched = self._pieces[bisect_right(self._pieces, first, key=_END_POSITION) : index]
        if first == last or not touched:
            return start, start
        starts = (piece.offset_at(max(first, piece.position)) for piece in touched)
        return min(starts), max(piece.offset_at(last) for piece in touched)

    def positions(self, span: Span) -> tuple[int, int]:
        first = self.position(span[0])
        pieces = self._by_offset
        index = bisect_left(pieces, span[1], key=_OFFSET)
        if not self._in_order:
            touched = pieces[bisect_right(pieces, span[0], key=_END_OFFSET) : index]
            if span[0] == span[1] or not touched:
                return first, first
            firsts = (piece.position_at(max(span[0], piece.offset)) for piece in touched)
            return min(firsts), max(piece.position_at(span[1]) for piece in touched)
        if index and span[0] == span[1] == pieces[index - 1].end_offset:
            first = 0  # A caret at the end of a paragraph stays in it.
        return first, max(first, pieces[index - 1].position_at(span[1]) if index else 0)

    def position(self, offset: int) -> int:
        """The position of the first character on show at or after an offset."""
        pieces = self._by_offset
        index = bisect_right(pieces, offset, key=_OFFSET)
        if index:
            piece = pieces[index - 1]
            if offset < piece.end_offset or offset == piece.offset or index == len(pieces):
                return piece.position_at(offset)
        return pieces[index].position if pieces else 0

    def _offset_from(self, position: int) -> int:
        index = bisect_right(self._pieces, position, key=_POSITION)
        if index:
            piece = self._pieces[index - 1]
            inside = position < piece.end_position or position == piece.position
            if inside or index == len(self._pieces):
                return piece.offset_at(position)
        return self._pieces[index].offset if self._pieces else 0
