"""Whether a formula was rewritten, or its references only went along with their cells."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, Protocol

from goldpin.model.places import column_number

_COLUMN, _ROW = r"\$?[A-Z]{1,3}", r"\$?[0-9]{1,7}"
_PART = re.compile(
    r'(?P<text>"[^"]*"|(?:\[[^\]]*\])+(?:[\w.]+![\w$:]+)?)'
    r"|(?<![\w.$])(?:(?P<sheet>'(?:[^']|'')+'|[\w.]+)!)?"
    rf"(?P<cells>{_COLUMN}{_ROW}(?::{_COLUMN}{_ROW})?|{_COLUMN}:{_COLUMN}|{_ROW}:{_ROW})(?![\w.(!\[])"
    r"|(?P<space>\s+)|[\w.]+",
    re.IGNORECASE,
)
_CORNER = re.compile(r"\$?([A-Z]*)\$?([0-9]*)", re.IGNORECASE)


class Lane(Protocol):
    def leads(self, old: int, new: int, edge: int = 0) -> bool: ...


class Shift(NamedTuple):
    """What became of an old sheet."""

    name: str  # casefolded
    rows: Lane
    columns: Lane


class _Reference(NamedTuple):
    sheet: str | None
    cells: str


def skeleton_of(formula: str) -> str:
    """The formula without its references, spacing and case."""
    return _parsed(formula)[0]


def means_the_same(old: str, new: str, home: str, shifts: Mapping[str, Shift]) -> bool:
    """`home` is the old formula's sheet. Like the keys of `shifts`, it is casefolded."""
    (skeleton, before), (new_skeleton, after) = _parsed(old), _parsed(new)
    if skeleton != new_skeleton:
        return False
    for was, now in zip(before, after, strict=True):
        target = now.sheet or shifts[home].name
        if shift := shifts.get(was.sheet or home):
            if shift.name != target or not all(_corners_follow(was.cells, now.cells, shift)):
                return False
        elif was != now:
            return False
    return True


def _corners_follow(old: str, new: str, shift: Shift) -> Iterator[bool]:
    before, after = old.split(":"), new.split(":")
    yield len(before) == len(after)
    for was, now, edge in zip(before, after, (-1, 1) if ":" in old else (0,), strict=True):
        for lane, a, b in zip((shift.columns, shift.rows), _corner(was), _corner(now), strict=True):
            yield lane.leads(a, b, edge) if a and b else a == b


@lru_cache(maxsize=4096)
def _corner(text: str) -> tuple[int, int]:
    """The column and the row, with 0 for one that is left out."""
    found = _CORNER.match(text)
    assert found
    return column_number(found[1]), int(found[2] or 0)


@lru_cache(maxsize=1024)
def _parsed(formula: str) -> tuple[str, tuple[_Reference, ...]]:
    references = []

    def bare(part: re.Match[str]) -> str:
        if not part["cells"]:
            return part["text"] or ("" if part["space"] else part[0].upper())
        sheet = part["sheet"]
        if sheet and sheet[0] == "'":
            sheet = sheet[1:-1].replace("''", "'")
        references.append(_Reference(sheet and sheet.casefold(), part["cells"].upper()))
        return "\0"

    return _PART.sub(bare, formula.replace("\0", "")), tuple(references)
