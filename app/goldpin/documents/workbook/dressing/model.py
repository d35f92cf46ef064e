"""What the grid adds to a sheet once its values are known."""

from dataclasses import dataclass, field
from typing import NamedTuple

from goldpin.documents.charts.model import Chart
from goldpin.documents.workbook.rules import Icon
from goldpin.documents.workbook.store import CellStore
from goldpin.documents.workbook.style import Emphasis
from goldpin.model.places import Cells


class Bar(NamedTuple):
    """`start` and `end` are shares of the cell's width. A negative number's runs leftwards."""

    start: float
    end: float
    colour: str


class Look(NamedTuple):
    """What conditional formats do to one cell."""

    emphasis: Emphasis = Emphasis()
    bar: Bar | None = None
    icon: Icon | None = None
    hides_value: bool = False
    doubt: str = ""  # why a rule, and all after it, could not be applied here

    def over(self, other: "Look") -> "Look":
        return Look(
            self.emphasis.over(other.emphasis),
            self.bar or other.bar,
            self.icon or other.icon,
            self.hides_value or other.hides_value,
            self.doubt or other.doubt,
        )


@dataclass
class Dressing:
    """`charts` are by their place among the sheet's drawings; one that is absent is damaged."""

    looks: CellStore[Look] = field(default_factory=CellStore)
    has_doubts: bool = False
    unreached: list[Cells] = field(default_factory=list)  # no rule was tried on these
    charts: dict[int, Chart] = field(default_factory=dict)
