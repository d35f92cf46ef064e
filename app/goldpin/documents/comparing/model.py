"""The result of a comparison. It holds plain values, since a worker sends it to the window."""

from dataclasses import dataclass, field
from enum import StrEnum

from goldpin.model.places import Anchor

MOST_CHANGES = 2_000
MOST_CHARACTERS = 20_000  # of one side's text

Span = tuple[int, int]


class How(StrEnum):
    CHANGED = "changed"
    ADDED = "added"
    REMOVED = "removed"
    MOVED = "moved"
    RENAMED = "renamed"
    REPOINTED = "repointed"  # a formula is written as before, but what it read has moved away
    RECALCULATED = "recalculated"  # the same formula has another result


class What(StrEnum):
    SHEET = "sheet"
    ROW = "row"
    COLUMN = "column"
    CELL = "cell"
    PARAGRAPH = "paragraph"
    LINE = "line"
    SLIDE = "slide"
    PAGE = "page"
    PICTURE = "picture"


@dataclass(frozen=True)
class Side:
    """One file's part in a change."""

    anchor: Anchor  # as narrow as the change
    text: str = ""  # of the whole cell, line or paragraph
    words: tuple[Span, ...] = ()  # the parts of `text` that differ
    marks: tuple[Anchor, ...] = ()  # the same, as places in the file
    formula: str = ""
    formula_words: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Change:
    """`near` is where, in the file that has no side, the other side would have been."""

    how: How
    what: What
    old: Side | None
    new: Side | None
    count: int = 1  # of neighbouring rows, lines and so on
    near: Anchor | None = None


@dataclass
class Comparison:
    changes: list[Change]  # the first `MOST_CHANGES`
    total: int
    notes: list[str] = field(default_factory=list)  # on what could not be compared
