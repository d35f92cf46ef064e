"""A chart as SVG that can stand inside a web page: its text stays text, and its cells can link."""

import re
from collections.abc import Callable
from html import escape
from unicodedata import east_asian_width

from goldpin.exporters.charts.canvas import Box, Pen
from goldpin.exporters.charts.drawing import Drawing
from goldpin.exporters.charts.model import Chart

# The page's font is not known, so letters are taken as a little wider than Arial's, in ems.
_WIDTHS = {
    **dict.fromkeys(" .,:;'!|ijlftI/()[]", 0.3),
    **dict.fromkeys("r-", 0.35),
    **dict.fromkeys("mwMW%@…", 0.9),
    **dict.fromkeys("ABCDEFGHKNOPQRSTUVXYZ", 0.72),
}
_USUAL_WIDTH, _BOLDER = 0.56, 1.04
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")


class _SvgCanvas:
    def __init__(self) -> None:
        self.parts: list[str] = []

    def measure(self, text: str, pen: Pen) -> float:
        ems = sum(
            _WIDTHS.get(letter) or (1 if east_asian_width(letter) in "WF" else _USUAL_WIDTH)
            for letter in text
        )
        return ems * pen.size * (_BOLDER if pen.bold else 1)

    def write(self, left: float, baseline: float, text: str, pen: Pen) -> None:
        if text:
            weight = ' font-weight="bold"' * pen.bold
            self.parts.append(
                f'<text x="{left:.0f}" y="{baseline:.0f}" font-size="{pen.size}"{weight} '
                f'fill="{pen.colour}">{_text(text)}</text>'
            )

    def fill(self, box: Box, colour: str) -> None:
        self.parts.append(f'<rect {_placed(box)} fill="{colour}"/>')


def chart_svg(chart: Chart, width: int, link: Callable[[object], str]) -> str:
    """`link` gives the address to which a cell's target leads."""
    canvas = _SvgCanvas()
    drawing = Drawing(chart, canvas, width)
    drawing.draw(canvas)
    for number, row in enumerate(chart.rows):
        for index, cell in enumerate(row.cells):
            if cell.target is not None:
                name = f"{row.name}, {chart.columns[index].heading}: {cell.text}"
                canvas.parts.append(
                    f'<a href="{escape(link(cell.target))}"><title>{_text(name)}</title>'
                    f'<rect {_placed(drawing.box(number, index))} fill="transparent"/></a>'
                )
    size = f"{drawing.width:.0f} {drawing.height:.0f}"
    return f'<svg viewBox="0 0 {size}">{"".join(canvas.parts)}</svg>'


def _placed(box: Box) -> str:
    return 'x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"'.format(*box)


def _text(text: str) -> str:
    return escape(_NOT_IN_XML.sub("\ufffd", text))
