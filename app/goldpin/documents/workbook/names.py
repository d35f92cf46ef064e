"""Defined names, and the cells that they stand for."""

from collections.abc import Sequence
from typing import NamedTuple

from goldpin.model.errors import InputError
from goldpin.model.places import Cells


class DefinedName(NamedTuple):
    name: str
    formula: str  # without the leading =
    scope: str | None = None  # the sheet that it belongs to, if not to the whole workbook
    hidden: bool = False


def place_named(names: Sequence[DefinedName], text: str) -> str | None:
    """The place that `Name` or `Sheet!Name` stands for, or None where there is no such name."""
    scope, _, name = text.strip().rpartition("!")
    scope = scope[1:-1].replace("''", "'") if scope[:1] == "'" else scope
    found = [each for each in names if each.name.casefold() == name.casefold()]
    if not found:
        return None
    found.sort(
        key=lambda each: ((each.scope or "").casefold() != scope.casefold(), bool(each.scope))
    )
    try:
        return str(Cells.parse(found[0].formula.replace("$", "")))
    except InputError:
        raise InputError(
            f"The name “{found[0].name}” is not one range of cells: it is ={found[0].formula}"
        ) from None
