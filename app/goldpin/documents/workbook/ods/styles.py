"""The named styles of an OpenDocument spreadsheet, each with all that it inherits."""

import re
from collections.abc import Mapping
from dataclasses import replace

from odfdo import Document, Element

from goldpin.documents.workbook.ods.formats import format_code
from goldpin.documents.workbook.style import Border, Edge, Font, Style

_POINTS = {"pt": 1, "in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pc": 12, "px": 0.75}
_HORIZONTAL = {"start": "left", "end": "right"}
_VERTICAL = {"top": "top", "middle": "center"}
_POINTS_PER_INDENT = 7


class Styles:
    """`cell_styles` grows as cells ask for their styles. The first is the usual one."""

    def __init__(self, document: Document) -> None:
        self._named: dict[tuple[str, str | None], Element] = {}
        self._numbers: dict[str, Element] = {}
        for part, path in (
            (document.styles, "office:styles/*"),
            (document.content, "office:automatic-styles/*"),
        ):
            for style in part.root.get_elements(path):
                given = style.attributes
                if style.tag.startswith("number:"):
                    self._numbers[given.get("style:name", "")] = style
                else:
                    self._named[given.get("style:family", ""), given.get("style:name")] = style
        self._properties: dict[tuple[str, str | None], dict[str, str]] = {}
        self._indexes: dict[tuple[str | None, str], int] = {}
        self.cell_styles: list[Style] = []
        self.index("Default")

    def properties(self, family: str, name: str | None) -> Mapping[str, str]:
        if (family, name) not in self._properties:
            found = self._properties[family, name] = {}  # first, since parents may form a loop
            style = self._named.get((family, name))
            given = style.attributes if style is not None else {}
            if name is not None:
                found.update(self.properties(family, given.get("style:parent-style-name")))
            for each in (style, *style.children) if style is not None else ():
                found.update(each.attributes)
        return self._properties[family, name]

    def index(self, name: str | None, usual_format: str = "General") -> int:
        """A date, for one, needs `usual_format` where its style gives it none."""
        if (name, usual_format) not in self._indexes:
            style = self._cell_style(self.properties("table-cell", name or "Default"))
            if style.number_format == "General":
                style = replace(style, number_format=usual_format)
            self._indexes[name, usual_format] = len(self.cell_styles)
            self.cell_styles.append(style)
        return self._indexes[name, usual_format]

    def _cell_style(self, given: Mapping[str, str]) -> Style:
        edges = [
            _edge(given.get(f"fo:border-{side}") or given.get("fo:border", ""))
            for side in ("left", "top", "right", "bottom")
        ]
        horizontal = given.get("fo:text-align", "general")
        if given.get("style:text-align-source") == "value-type":
            horizontal = "general"
        angle = re.match(r"\d*", given.get("style:rotation-angle", ""))
        turn = int(angle[0] or 0) if angle else 0
        return Style(
            number_format=format_code(given.get("style:data-style-name", ""), self._numbers),
            font=Font(
                family=given.get("style:font-name", Font.family),
                points=max(1, min(409, points(given.get("fo:font-size", "")) or 10)),
                bold=given.get("fo:font-weight") in ("bold", "600", "700", "800", "900"),
                italic=given.get("fo:font-style") in ("italic", "oblique"),
                underline=given.get("style:text-underline-style", "none") != "none",
                strike=given.get("style:text-line-through-style", "none") != "none",
                colour=colour(given.get("fo:color", "")),
            ),
            fill=colour(given.get("fo:background-color", "")),
            border=Border(*edges) if any(edges) else None,
            horizontal=_HORIZONTAL.get(horizontal, horizontal),
            vertical=_VERTICAL.get(given.get("style:vertical-align", ""), "bottom"),
            wrap=given.get("fo:wrap-option") == "wrap",
            shrink=given.get("style:shrink-to-fit") == "true",
            indent=round(points(given.get("fo:margin-left", "")) / _POINTS_PER_INDENT),
            rotation=(turn + 89) % 180 - 89,
        )


def points(text: str) -> float:
    """The first length in a text, or 0."""
    found = re.search(r"([0-9]*\.?[0-9]+)(pt|in|cm|mm|pc|px)", text)
    return float(found[1]) * _POINTS[found[2]] if found else 0


def colour(text: str) -> str | None:
    found = re.search("#[0-9a-f]{6}", text.lower())
    return found[0] if found else None


def _edge(text: str) -> Edge | None:
    if not (width := points(text)) or "none" in text:
        return None
    weight = "thin" if width < 1.25 else "medium" if width < 2.25 else "thick"
    line = next((each for each in ("double", "dashed", "dotted") if each in text), weight)
    return Edge(line, colour(text) or "#000000")
