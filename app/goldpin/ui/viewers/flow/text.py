"""Text, code and JSON, with line numbers."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QFont, QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QPlainTextEdit

from goldpin.documents.syntax import MOST_CHARACTERS, Token, tokens_of_file
from goldpin.documents.text import Span, TextDocument
from goldpin.ui.jobs import Jobs
from goldpin.ui.viewers.flow.colouring import colour_in_view
from goldpin.ui.viewers.flow.formats import monospace_families
from goldpin.ui.viewers.flow.sheet import Sheet
from goldpin.ui.viewers.flow.source_map import showable
from goldpin.ui.viewers.flow.viewer import FlowViewer

# Qt lays a block out whole, so a longer line is shown as several blocks under one number.
_LONGEST_BLOCK = 4000
_LONG_LINE = re.compile(f"^.{{{_LONGEST_BLOCK + 1},}}", re.MULTILINE)
_PROSE_PIXELS = 14
_CODE_PIXELS = 13


def _stretches_between_breaks(text: str) -> Iterator[Span]:
    start = 0
    for line in _LONG_LINE.finditer(text):
        cut = line.start()
        while (limit := cut + _LONGEST_BLOCK) < line.end():
            cut = max(text.rfind(sign, limit - 200, limit) for sign in " ,，。") + 1 or limit
            yield start, cut
            start = cut
    yield start, len(text)


class _SourceEditor(QPlainTextEdit):
    selected_source: Callable[[], str]
    colour: Callable[[], None] | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.colour:
            self.colour()
        super().paintEvent(event)

    def createMimeDataFromSelection(self) -> QMimeData:
        """Copy the file's own characters, without the signs and breaks that show them."""
        data = QMimeData()
        data.setText(self.selected_source())
        return data


class SourceSheet(Sheet[_SourceEditor]):
    def __init__(self, document: TextDocument, jobs: Jobs) -> None:
        super().__init__(document, _SourceEditor())
        self._lines = document
        self.editor.selected_source = self._selected_source
        self.set_scale(1)
        self.gutter.make_room_for(str(len(document.line_starts)))
        shown = showable(document.text)
        stretches = list(_stretches_between_breaks(shown))
        self.editor.document().setDocumentMargin(6)
        self.editor.setPlainText("\n".join(shown[start:end] for start, end in stretches))
        position = 0
        for start, end in stretches:
            position = self._map.add(position, shown[start:end], (start, end)) + 1
        self._show_tints()
        if not document.is_prose:  # If the lexer fails, the code is only plain.
            lexing = partial(tokens_of_file, document.suffix, document.text[:MOST_CHARACTERS])
            jobs.run(lexing, self, self._colour, lambda _: None)

    def _colour(self, tokens: list[Token]) -> None:
        self.editor.colour = partial(colour_in_view, self.editor, self._map, tokens)
        self.editor.viewport().update()

    def set_scale(self, scale: float) -> None:
        monospaced = self._lines.monospaced
        font = QFont(monospace_families()) if monospaced else QFont()
        font.setPixelSize(round(scale * (_CODE_PIXELS if monospaced else _PROSE_PIXELS)))
        if font != self.editor.font():
            self.editor.setFont(font)
            self.editor.setTabStopDistance(QFontMetricsF(font).horizontalAdvance("0" * 8))

    def _selected_source(self) -> str:
        start, end = self.selected()[0]
        return self._lines.text[start:end]

    def _labels(self, first: int, last: int) -> Iterator[tuple[int, str]]:
        start, end = self._map.span(first, last)
        for line in range(self._lines.line_at(start), self._lines.line_at(end) + 1):
            # A line that began above the view keeps its number on the first row.
            yield max(first, self._map.position(self._lines.line_starts[line - 1])), str(line)

    def _scroll_to(self, position: int, margin: int) -> None:
        block = self.editor.document().findBlock(position)
        self.editor.document().documentLayout().blockBoundingRect(block)  # lays it out
        row = block.layout().lineForTextPosition(position - block.position()).lineNumber()
        bar = self.editor.verticalScrollBar()
        bar.setValue(block.firstLineNumber() + row)
        # Rows above are counted only once laid out, so go up one at a time.
        while bar.value() and self._line_of(position).bottom() < margin:
            bar.setValue(bar.value() - 1)
            if self._line_of(position).bottom() > self.editor.viewport().height():
                bar.setValue(block.firstLineNumber() + row)
                break


class TextViewer(FlowViewer):
    def __init__(self, document: TextDocument, jobs: Jobs) -> None:
        super().__init__(document, SourceSheet(document, jobs))
