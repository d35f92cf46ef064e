"""HTML as a tree whose text knows where it is in the source, which lxml's does not."""

from html import unescape
from html.parser import HTMLParser
from itertools import accumulate
from xml.etree.ElementTree import Element

from goldpin.documents.text import Span

_BLOCK_TAGS = (
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr html legend li main nav ol option p "
    "pre section summary table tbody td tfoot th thead title tr ul"
)
_VOID_TAGS = "area base br col embed hr img input link meta param source track wbr"
BLOCKS = frozenset(_BLOCK_TAGS.split())
_VOID = frozenset(_VOID_TAGS.split())
_CELLS = {"td", "th"}
_ROW_GROUPS = {"thead", "tbody", "tfoot"}
# What a tag ends without saying so, and how far out it looks.
_ENDS = {
    "li": ({"li"}, {"ul", "ol", "table"}),
    "option": ({"option"}, {"select"}),
    "tr": ({"tr", "caption", *_CELLS}, {"table"}),
    "body": ({"head"}, set()),
    **dict.fromkeys(("dt", "dd"), ({"dt", "dd"}, {"dl", "table"})),
    **dict.fromkeys(_CELLS, (_CELLS, {"table"})),
    **dict.fromkeys(_ROW_GROUPS, ({"tr", "caption", *_CELLS, *_ROW_GROUPS}, {"table"})),
}
_DEEPEST = 120  # Tags that are never closed would nest without end.
_AMPERSAND = "\0"  # It stands in while parsing, so that text keeps the length of its source.


class Node(Element):
    """`content` holds the children in order, with text as its span in the source."""

    def __init__(self, tag: str, attributes: dict[str, str], start: int) -> None:
        super().__init__(tag, attributes)
        self.start = start
        self.content: list[Node | Span] = []


def parse(text: str) -> Node:
    builder = _Builder(text)
    builder.feed(text.replace("&", _AMPERSAND))
    builder.close()
    return builder.root


class _Builder(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.root = Node("html", {}, 0)
        self._open = [self.root]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "html":
            return
        if tag in BLOCKS:
            self._close({"p"}, {"table", "button"})
        if tag in _ENDS:
            while self._close(*_ENDS[tag]):
                pass
        values = {name: unescape((value or "").replace(_AMPERSAND, "&")) for name, value in attrs}
        node, parent = Node(tag, values, self._offset()), self._open[-1]
        parent.append(node)
        parent.content.append(node)
        if tag not in _VOID and (len(self._open) < _DEEPEST or tag in ("script", "style")):
            self._open.append(node)

    def handle_endtag(self, tag: str) -> None:
        self._close({tag}, {"table"})

    def handle_data(self, data: str) -> None:
        start = self._offset()
        self._open[-1].content.append((start, start + len(data)))

    def _close(self, tags: set[str], within: set[str]) -> bool:
        for depth in range(len(self._open) - 1, 0, -1):
            if (tag := self._open[depth].tag) in tags:
                del self._open[depth:]
                return True
            if tag in within:
                break
        return False

    def _offset(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column
