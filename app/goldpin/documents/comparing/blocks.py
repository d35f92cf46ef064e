"""Any document as a run of lines, paragraphs and table rows, each of which knows its place."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from goldpin.documents.base import Document
from goldpin.documents.comparing.model import What
from goldpin.documents.paged import PagedDocument
from goldpin.documents.text import FlowDocument
from goldpin.documents.word.document import WordDocument
from goldpin.documents.workbook.book import Workbook
from goldpin.model.places import Anchor, TableCell


class Block(NamedTuple):
    """A stretch of one of its source's texts."""

    what: What
    page: int
    start: int
    end: int
    cells: tuple["Block", ...] = ()  # of a table's row


class Source(ABC):
    texts: Sequence[str]
    blocks: Sequence[Block]

    @abstractmethod
    def anchors(self, page: int, start: int, end: int) -> list[Anchor]:
        """The places that a stretch covers; at least one."""

    def text_of(self, block: Block) -> str:
        return self.texts[block.page][block.start : block.end]


class Flow(Source):
    def __init__(self, document: FlowDocument) -> None:
        self._document = document
        self.texts = [document.text]
        is_word = isinstance(document, WordDocument)
        self.blocks = list(self._word_blocks() if is_word else _lines(0, document.text))

    def anchors(self, page: int, start: int, end: int) -> list[Anchor]:
        return self._document.anchors([(start, end)]) or [self._document.anchor_around(start)]

    def _word_blocks(self) -> Iterator[Block]:
        for row, found in groupby(self._stretches(), key=self._row_of):
            if row:
                cells = tuple(block._replace(what=What.CELL) for block in found)
                yield Block(What.ROW, 0, cells[0].start, cells[-1].end, cells)
            else:
                yield from found

    def _stretches(self) -> Iterator[Block]:
        text, offset = self._document.text, 0
        while offset < len(text):
            start, end = self._document.span_around(offset)
            if end > offset and text[start:end].strip():
                yield Block(What.PARAGRAPH, 0, start, end)
            offset = max(end, offset + 1)

    def _row_of(self, block: Block) -> tuple[int, int] | None:
        place = self._document.anchor_around(block.start).place
        cell = TableCell.parse(place) if place.startswith("T") else None
        return (cell.table, cell.row) if cell else None


class Pages(Source):
    def __init__(self, document: PagedDocument) -> None:
        self.places = [document.place_of(page) for page in range(document.page_count)]
        self.texts = [document.page_text(page) for page in range(document.page_count)]
        self.lines = [list(_lines(page, text)) for page, text in enumerate(self.texts)]
        self.blocks = [line for lines in self.lines for line in lines]

    def anchors(self, page: int, start: int, end: int) -> list[Anchor]:
        return [Anchor(self.places[page], self.texts[page][start:end], start, end)]


class Rows(Source):
    """A workbook that is set against a file of another kind. Each row is a text of its own."""

    def __init__(self, book: Workbook) -> None:
        areas = [
            sheet.area(row, columns[0], row, columns[-1])
            for sheet in book.sheets
            for row in sheet.cells.rows()
            if (columns := book.filled_columns(sheet, row))
        ]
        self._places = list(map(str, areas))
        self.texts = list(map(book.text_at, self._places))
        self.blocks = [Block(What.ROW, row, 0, len(text)) for row, text in enumerate(self.texts)]

    def anchors(self, page: int, start: int, end: int) -> list[Anchor]:
        return [Anchor(self._places[page], self.texts[page])]


def source_of(document: Document) -> Source:
    if isinstance(document, Workbook):
        return Rows(document)
    if isinstance(document, PagedDocument):
        return Pages(document)
    assert isinstance(document, FlowDocument)
    return Flow(document)


def _lines(page: int, text: str) -> Iterator[Block]:
    start = 0
    for line in text.split("\n"):
        if line.strip():
            yield Block(What.LINE, page, start, start + len(line))
        start += len(line) + 1
