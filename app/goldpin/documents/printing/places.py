"""Between a printout's pages and the file's own places. Where in doubt, there is no place."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from goldpin.documents.base import Document
from goldpin.documents.paged import PagedDocument
from goldpin.documents.pdf import PdfDocument
from goldpin.documents.printing import PrintedText
from goldpin.documents.text import FlowDocument, Span
from goldpin.model.errors import InputError
from goldpin.model.places import Anchor

# Fewer characters than this may be a page number or a list number that the text holds by chance.
_TELLING_LENGTH = 12


class _Letters:
    """A text without its white space, which printing moves about."""

    def __init__(self, text: str) -> None:
        self._offsets = [index for index, character in enumerate(text) if not character.isspace()]
        self.text = "".join(text.split())

    def sole(self, letters: str) -> int | None:
        """Where some letters begin, if they occur exactly once."""
        first = self.text.find(letters)
        return first if first >= 0 and self.text.find(letters, first + 1) < 0 else None

    def before(self, offset: int) -> int:
        return bisect_left(self._offsets, offset)

    def span(self, first: int, end: int) -> Span:
        return self._offsets[first], self._offsets[end - 1] + 1


class PrintedPlaces:
    def __init__(self, original: Document, printout: PdfDocument) -> None:
        self._original, self._printout = original, printout
        pages = [printout.page_text(index) for index in range(printout.page_count)]
        self._text = "\n".join(pages)
        self._page_starts = list(accumulate((len(page) + 1 for page in pages), initial=0))
        self._printed = _Letters(self._text)
        self._written = _Letters(original.text if isinstance(original, FlowDocument) else "")
        paged = isinstance(original, PagedDocument) and original.page_count == len(pages)
        self._deck = original if paged and isinstance(original, PagedDocument) else None

    def in_file(self, selected: Anchor) -> list[Anchor]:
        """The pins for a selection on a page."""
        page = self._printout.index_of(selected.place)
        if self._deck:
            place = self._deck.place_of(page)
            if selected.region is None:
                return [Anchor(place, self._deck.text_at(place))]
            return [Anchor(place, selected.quote, region=selected.region)]
        if selected.start is not None and selected.end is not None:
            start, end = (self._page_starts[page] + at for at in (selected.start, selected.end))
            original = self._original
            span = (
                (start, end)
                if isinstance(original, PrintedText)
                else _matched((start, end), self._text, self._printed, self._written)
            )
            if span and isinstance(original, FlowDocument) and (found := original.anchors([span])):
                return found
        return [Anchor(quote=selected.quote)]

    def on_pages(self, pinned: Anchor) -> list[Anchor]:
        """Where a pin lies in the printout: once for each page that it touches, if it is known."""
        try:
            if self._deck and pinned.place:
                place = self._printout.place_of(self._deck.index_of(pinned.place))
                if self._printout.text_at(place)[pinned.start : pinned.end] == pinned.quote:
                    return [replace(pinned, place=place)]
                return [Anchor(place, pinned.quote, region=pinned.region)]
            span = self._printed_span(pinned)
        except InputError:
            return []
        return list(self._by_page(*span)) if span else []

    def _printed_span(self, pinned: Anchor) -> Span | None:
        original = self._original
        if isinstance(original, FlowDocument) and (pinned.place or pinned.start is not None):
            start, end = original.span_of(pinned)
            if not isinstance(original, PrintedText):
                return _matched((start, end), original.text, self._written, self._printed)
            # Another computer may have printed it otherwise.
            if original.text[start:end] == pinned.quote:
                return start, end
        letters = "".join(pinned.quote.split())
        if pinned.place or not letters or (first := self._printed.sole(letters)) is None:
            return None
        return self._printed.span(first, first + len(letters))

    def _by_page(self, start: int, end: int) -> Sequence[Anchor]:
        starts, anchors = self._page_starts, []
        for page in range(bisect_right(starts, start) - 1, bisect_left(starts, end)):
            low, high = max(start, starts[page]), min(end, starts[page + 1] - 1)
            whole = Anchor(self._printout.place_of(page), self._text[low:high])
            anchors.append(replace(whole, start=low - starts[page], end=high - starts[page]))
        return anchors


def _matched(span: Span, text: str, source: _Letters, target: _Letters) -> Span | None:
    """The same words in another text, known by their whole lines or else by themselves."""
    first, end = map(source.before, span)
    if first == end:
        return None
    line_end = text.find("\n", span[1])
    lines = text.rfind("\n", 0, span[0]) + 1, len(text) if line_end < 0 else line_end
    for low, high in (map(source.before, lines), (first, end)):
        letters = source.text[low:high]
        telling = len(letters) >= _TELLING_LENGTH and source.sole(letters) is not None
        if telling and (found := target.sole(letters)) is not None:
            return target.span(found + first - low, found + end - low)
    return None
