"""Markdown: places are source lines, and every rendered character knows its source."""

from goldpin.documents.rendered import RenderedDocument
from goldpin.documents.text import read_text


class MarkdownDocument(RenderedDocument):
    def __init__(self, text: str) -> None:
        from goldpin.documents.markdown.rendering import render  # Unpickling needs no parser.

        super().__init__(text)
        self.blocks = render(self)


def read(name: str, data: bytes) -> MarkdownDocument:
    return MarkdownDocument(read_text(data))
