"""Conditional formats and tables, as a file defines them. Names of kinds are the file format's."""

from dataclasses import dataclass, field

from goldpin.documents.workbook.style import Emphasis
from goldpin.model.places import Cells


@dataclass(frozen=True)
class Threshold:
    """A point in a range's values: min, max, num, percent, percentile or formula."""

    kind: str
    formula: str = "0"
    inclusive: bool = True


@dataclass(frozen=True)
class Holds:
    """Where a formula, written for the rule's first cell, is true."""

    formula: str


@dataclass(frozen=True)
class Ranked:
    count: int
    percent: bool
    lowest: bool


@dataclass(frozen=True)
class BeyondMean:
    above: bool
    inclusive: bool
    deviations: int


@dataclass(frozen=True)
class Repeated:
    wanted: bool  # False picks the values that occur once


@dataclass(frozen=True)
class ColourScale:
    thresholds: tuple[Threshold, ...]
    colours: tuple[str, ...]


@dataclass(frozen=True)
class DataBars:
    thresholds: tuple[Threshold, ...]
    colour: str
    negative_colour: str
    shortest: float  # as shares of the cell's width
    longest: float
    axis: str  # automatic, middle or none
    shows_value: bool


@dataclass(frozen=True)
class Icon:
    family: str
    number: int  # from 0, for the lowest values of a set that is not reversed


@dataclass(frozen=True)
class IconSet:
    thresholds: tuple[Threshold, ...]
    icons: tuple[Icon | None, ...]
    shows_value: bool


Condition = Holds | Ranked | BeyondMean | Repeated | ColourScale | DataBars | IconSet


@dataclass(frozen=True)
class Rule:
    areas: tuple[Cells, ...]
    condition: Condition | None  # None for a kind that Goldpin does not know
    emphasis: Emphasis = field(default_factory=Emphasis)
    priority: int = 0
    stops: bool = False

    @property
    def origin(self) -> tuple[int, int]:
        """The row and column for which its formulas are written."""
        first = min(self.areas, key=lambda area: (area.left, area.top))
        return first.top, first.left


@dataclass(frozen=True)
class Table:
    """`parts` holds the looks of those parts of its style that are switched on."""

    name: str
    area: Cells
    header_rows: int = 1
    total_rows: int = 0
    headings: tuple[str, ...] = ()
    parts: dict[str, Emphasis] = field(default_factory=dict)

    def emphases(self, row: int, column: int) -> list[Emphasis]:
        """Those of one cell, the weakest first."""
        area = self.area
        first, last = area.top + self.header_rows, area.bottom - self.total_rows
        names = ["wholeTable"]
        if first <= row <= last:
            names.append(f"{'second' if (column - area.left) % 2 else 'first'}ColumnStripe")
            names.append(f"{'second' if (row - first) % 2 else 'first'}RowStripe")
        names += ["lastColumn"] * (column == area.right) + ["firstColumn"] * (column == area.left)
        names += ["headerRow"] * (row < first) + ["totalRow"] * (row > last)
        return [self.parts[name] for name in names if name in self.parts]
