"""pdf files. PyMuPDF is imported inside the functions that workers run, and nowhere else."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from math import sqrt
from typing import Any

from goldpin.documents.paged import Box, PagedDocument, Point, TextLayer, TextLine
from goldpin.model.errors import InputError

MAX_RENDERED_PIXELS = 16_000_000
_PAGES_READ_AT_ONCE = 6
_FILES_KEPT_OPEN = 4

_open_files: dict[str, Any] = {}  # in each worker, by hash, the most recently used last


@dataclass
class PdfDocument(PagedDocument):
    data: bytes
    digest: str
    sizes: list[Point]  # in points, as displayed
    layers: dict[int, TextLayer]  # of the first pages, and of those shown since
    pictured: set[int]  # the pages that hold a picture
    texts: list[str] | None = None  # of every page, once the slow work is done

    @property
    def page_count(self) -> int:
        return len(self.sizes)

    def has_read(self, index: int) -> bool:
        return self.texts is not None or index in self.layers

    def page_text(self, index: int) -> str:
        if index in self.layers:
            return self.layers[index].text
        if self.texts is None:
            raise InputError(f"The text of page {index + 1} has not been read.")
        return self.texts[index]

    def slow_work(self) -> Callable[[], list[str]] | None:
        return partial(_all_texts, self.data) if len(self.layers) < self.page_count else None

    def finish(self, result: list[str] | None) -> None:
        self.texts = result


@dataclass(frozen=True)
class Rendering:
    width: int
    height: int
    rgb: bytes
    layer: TextLayer | None


def read(name: str, data: bytes) -> PdfDocument:
    with _open(data) as file:
        if not file.is_pdf:
            raise InputError("This file is not a pdf, although its name says so.")
        if file.needs_pass:
            raise InputError("This pdf is protected by a password, so Goldpin cannot show it.")
        if not file.page_count:
            raise InputError("This pdf has no pages. It may be damaged.")
        sizes = [(page.rect.width, page.rect.height) for page in file]
        layers = {i: _text_layer(file[i]) for i in range(min(len(sizes), _PAGES_READ_AT_ONCE))}
        pictured = {index for index in range(len(sizes)) if file.get_page_images(index)}
    return PdfDocument(data, sha256(data).hexdigest(), sizes, layers, pictured)


def render(
    digest: str, data: bytes | None, index: int, scale: float, with_text: bool
) -> Rendering | None:
    """Draw a page at `scale` pixels a point. None asks the caller to send `data` after all."""
    import pymupdf

    file = _open_files.pop(digest, None)
    if file is None:
        if data is None:
            return None
        file = _open(data)
    _open_files[digest] = file
    if len(_open_files) > _FILES_KEPT_OPEN:
        _open_files.pop(next(iter(_open_files))).close()
    page = file[index]
    scale = min(scale, sqrt(MAX_RENDERED_PIXELS / (page.rect.width * page.rect.height)))
    pixels = page.get_pixmap(matrix=pymupdf.Matrix(scale, scale), alpha=False)
    layer = _text_layer(page) if with_text else None
    return Rendering(pixels.width, pixels.height, pixels.samples, layer)


def _open(data: bytes) -> Any:
    import pymupdf

    pymupdf.TOOLS.mupdf_display_errors(False)  # it would print them among a command's output
    return pymupdf.open(stream=data, filetype="pdf")


def _all_texts(data: bytes) -> list[str]:
    with _open(data) as file:
        return ["\n".join(text for text, _ in _lines(page)) for page in file]


def _lines(page: Any) -> list[tuple[str, dict[str, Any]]]:
    import pymupdf

    blocks = page.get_text("rawdict", flags=pymupdf.TEXT_MEDIABOX_CLIP)["blocks"]
    lines = (line for block in blocks for line in block["lines"])
    texts = (("".join(each["c"] for each in _characters(line)), line) for line in lines)
    return [(text, line) for text, line in texts if text.strip()]


def _characters(line: dict[str, Any]) -> list[dict[str, Any]]:
    return [character for span in line["spans"] for character in span["chars"]]


def _text_layer(page: Any) -> TextLayer:
    # Text is located on the page before its rotation.
    a, b, c, d, e, f = page.rotation_matrix

    def displayed(x0: float, y0: float, x1: float, y1: float) -> Box:
        return Box.between(
            (a * x0 + c * y0 + e, b * x0 + d * y0 + f), (a * x1 + c * y1 + e, b * x1 + d * y1 + f)
        )

    found = _lines(page)
    lines, start = [], 0
    for text, line in found:
        boxes = [displayed(*each["bbox"]) for each in _characters(line) for _ in each["c"]]
        dx, dy = line["dir"]
        lines.append(TextLine(start, boxes, (a * dx + c * dy, b * dx + d * dy)))
        start += len(text) + 1
    return TextLayer("\n".join(text for text, _ in found), lines)
