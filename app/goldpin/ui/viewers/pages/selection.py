"""What is selected on pages, and its conversion to and from anchors."""

from dataclasses import dataclass
from typing import NamedTuple

from goldpin.documents.paged import Box, Point
from goldpin.model.errors import InputError
from goldpin.model.places import Anchor, Region
from goldpin.ui.viewers.pages.source import PageSource


class Spot(NamedTuple):
    page: int
    offset: int


@dataclass(frozen=True)
class TextSelection:
    """Text from `origin` to `caret`; only a caret where they are the same."""

    origin: Spot
    caret: Spot

    @property
    def page(self) -> int:
        return self.caret.page

    @property
    def empty(self) -> bool:
        return self.origin == self.caret

    def cursor(self, source: PageSource) -> Box | None:
        layer = source.layer(self.page)
        return layer.line_of(self.caret.offset).caret(self.caret.offset) if layer.lines else None

    def boxes(self, source: PageSource, page: int) -> list[Box]:
        first, last = sorted((self.origin, self.caret))
        if not first.page <= page <= last.page:
            return []
        return source.layer(page).boxes(*self._span(source, page))

    def anchors(self, source: PageSource) -> list[Anchor]:
        first, last = sorted((self.origin, self.caret))
        anchors = []
        for page in range(first.page, last.page + 1):
            start, end = self._span(source, page)
            if quote := source.layer(page).text[start:end]:
                region = region_of(self.boxes(source, page), source.sizes[page])
                anchors.append(Anchor(source.document.place_of(page), quote, start, end, region))
            elif first.page < page < last.page:
                anchors.append(page_anchor(source, page))
        return anchors

    def _span(self, source: PageSource, page: int) -> tuple[int, int]:
        first, last = sorted((self.origin, self.caret))
        start = first.offset if page == first.page else 0
        return start, last.offset if page == last.page else len(source.layer(page).text)


@dataclass(frozen=True)
class AreaSelection:
    """A rectangle from `origin` to `corner`; only a crosshair where it has no area."""

    page: int
    origin: Point
    corner: Point

    @property
    def box(self) -> Box:
        return Box.between(self.origin, self.corner)

    @property
    def empty(self) -> bool:
        return not (self.box.width and self.box.height)

    def cursor(self, source: PageSource) -> Box | None:
        return Box.between(self.corner, self.corner)

    def boxes(self, source: PageSource, page: int) -> list[Box]:
        return [self.box] if page == self.page and self.origin != self.corner else []

    def anchors(self, source: PageSource) -> list[Anchor]:
        if self.empty:
            return []
        quote = source.layer(self.page).text_in(self.box)
        region = region_of([self.box], source.sizes[self.page])
        return [Anchor(source.document.place_of(self.page), quote, region=region)]


Selection = TextSelection | AreaSelection


def page_anchor(source: PageSource, page: int) -> Anchor:
    return Anchor(source.document.place_of(page), source.layer(page).text)


def within_page(source: PageSource, page: int, point: Point) -> Point:
    width, height = source.sizes[page]
    return min(max(point[0], 0), width), min(max(point[1], 0), height)


def cursor_near(source: PageSource, page: int, point: Point) -> Selection:
    """A caret in the nearest text, or a crosshair on a page that has none."""
    layer = source.layer(page)
    if layer.lines:
        spot = Spot(page, layer.line_near(point).offset_near(point))
        return TextSelection(spot, spot)
    point = within_page(source, page, point)
    return AreaSelection(page, point, point)


def page_of(source: PageSource, anchor: Anchor) -> int | None:
    try:
        return source.document.index_of(anchor.place)
    except InputError:
        return None


def selection_of(source: PageSource, page: int, anchor: Anchor) -> Selection | None:
    """The part of its page that an anchor names; None where it names all of it."""
    if anchor.start is not None and anchor.end is not None:
        return TextSelection(Spot(page, anchor.start), Spot(page, anchor.end))
    if anchor.region is None:
        return None
    box = _box_of(anchor.region, source.sizes[page])
    return AreaSelection(page, (box.left, box.top), (box.right, box.bottom))


def boxes_of(source: PageSource, page: int, anchor: Anchor) -> list[Box]:
    """Where an anchor lies; nothing for a whole page. Its region stands in for unread text."""
    selection = selection_of(source, page, anchor)
    boxes = selection.boxes(source, page) if selection else []
    return [_box_of(anchor.region, source.sizes[page])] if anchor.region and not boxes else boxes


def _box_of(region: Region, size: Point) -> Box:
    return Box(*(fraction * length for fraction, length in zip(region, size * 2, strict=True)))


def region_of(boxes: list[Box], size: Point) -> Region | None:
    on_page = [box for box in boxes if box.top < size[1]]  # notes hang beneath a slide
    if not on_page:
        return None
    left, top, right, bottom = (
        round(min(max(edge / length, 0.0), 1.0), 4)
        for edge, length in zip(Box.around(on_page), size * 2, strict=True)
    )
    return left, top, right, bottom
