"""Which cells each formula of a workbook reads."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple


class Block(NamedTuple):
    """Some cells, on a sheet that is counted from 0."""

    sheet: int
    top: int
    left: int
    bottom: int
    right: int


Cell = tuple[int, int, int]  # sheet, row, column


@dataclass
class Links:
    """A row for each reference: the entry of its formula, and the five numbers of its block."""

    readers: "array[int]" = field(default_factory=lambda: array("I"))
    blocks: "array[int]" = field(default_factory=lambda: array("I"))
    # Formulas that also read what only running them would tell, or another file.
    incomplete: "array[int]" = field(default_factory=lambda: array("I"))
    typed: list[Cell] = field(default_factory=list)  # numbers typed in a run of formulas

    def add(self, reader: int, block: Block) -> None:
        self.readers.append(reader)
        self.blocks.extend(block)

    def precedents(self, reader: int) -> list[Block]:
        rows = range(bisect_left(self.readers, reader), bisect_right(self.readers, reader))
        return [Block(*self.blocks[5 * row : 5 * row + 5]) for row in rows]

    def dependents(self, area: Block) -> Iterator[int]:
        """A formula comes once for each of its references that touches the area."""
        sheet, top, left, bottom, right = area
        columns = (self.blocks[start::5] for start in range(5))
        return (
            reader
            for reader, on, first, start, last, end in zip(self.readers, *columns, strict=True)
            if first <= bottom and last >= top and start <= right and end >= left and on == sheet
        )
