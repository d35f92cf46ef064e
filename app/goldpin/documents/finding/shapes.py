"""A formula apart from where it stands."""

import re

from goldpin.documents.workbook.calculation.engine import QUOTED
from goldpin.model.places import column_number

_CELL = re.compile(QUOTED + r"|(?<![\w.$])(\$?)([A-Z]{1,3})(\$?)([0-9]{1,7})(?![\w.(!\[])")
_DISTANCE = re.compile(r"(?<!!)\0(-?[0-9]+),(-?[0-9]+)\0")


def shape_of(formula: str, row: int, column: int) -> str:
    """The same for all the formulas that one of them gives when it is filled across or down."""

    def relative(found: re.Match[str]) -> str:
        if not found[2]:
            return found[0]
        down = f"${found[4]}" if found[3] else int(found[4]) - row
        across = f"${found[2]}" if found[1] else column_number(found[2]) - column
        return f"\0{down},{across}\0"

    return _CELL.sub(relative, formula)


def distances_in(shape: str) -> list[tuple[int, int]]:
    """How far down and across each of its relative references on its own sheet lies."""
    return [(int(down), int(across)) for down, across in _DISTANCE.findall(shape)]
