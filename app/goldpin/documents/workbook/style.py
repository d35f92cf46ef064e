"""How a cell looks. Colours are `#rrggbb`; names of alignments and lines are the file format's."""

from dataclasses import dataclass, replace
from typing import NamedTuple


@dataclass(frozen=True)
class Font:
    family: str = "Calibri"
    points: float = 11
    bold: bool = False
    italic: bool = False
    underline: bool = False
    strike: bool = False
    colour: str | None = None
    script: str = "baseline"  # or superscript, or subscript


class Run(NamedTuple):
    text: str
    font: Font | None  # None is the cell's own


class RichText(str):
    """A text whose parts have fonts of their own. To all but the grid it is plain text."""

    runs: tuple[Run, ...] = ()


@dataclass(frozen=True)
class Edge:
    line: str
    colour: str


@dataclass(frozen=True)
class Border:
    left: Edge | None
    top: Edge | None
    right: Edge | None
    bottom: Edge | None


@dataclass(frozen=True)
class Style:
    number_format: str = "General"
    font: Font = Font()
    fill: str | None = None
    border: Border | None = None
    horizontal: str = "general"
    vertical: str = "bottom"
    wrap: bool = False
    shrink: bool = False
    indent: int = 0
    rotation: int = 0  # degrees, anticlockwise


class Emphasis(NamedTuple):
    """Part of a style, which a rule or a table lays over a cell. None changes nothing."""

    fill: str | None = None
    border: Border | None = None
    number_format: str | None = None
    colour: str | None = None
    bold: bool | None = None
    italic: bool | None = None
    underline: bool | None = None
    strike: bool | None = None

    def over(self, other: "Emphasis") -> "Emphasis":
        pairs = zip(self, other, strict=True)
        return Emphasis._make(theirs if own is None else own for own, theirs in pairs)

    def applied_to(self, style: Style) -> Style:
        given = {name: value for name, value in self._asdict().items() if value is not None}
        of_font = {name: given.pop(name) for name in vars(style.font) if name in given}
        return replace(style, font=replace(style.font, **of_font), **given)
