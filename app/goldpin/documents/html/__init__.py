"""HTML, rendered as flowing text. Nothing in it is run or loaded, and places are source lines."""

from goldpin.documents.rendered import RenderedDocument
from goldpin.documents.text import TextDocument, read_text


class HtmlDocument(RenderedDocument):
    def __init__(self, text: str) -> None:
        from goldpin.documents.html.rendering import render  # Unpickling needs no parser.

        super().__init__(text, suffix="html")
        self.blocks = render(self.text)
        self.number_lines(self.blocks)


def read(name: str, data: bytes) -> TextDocument:
    return HtmlDocument(read_text(data)).or_source()
