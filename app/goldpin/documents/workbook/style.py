"""How a cell looks. Colours are `#rrggbb`; names of alignments and lines are the file format's."""

from dataclasses import dataclass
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
