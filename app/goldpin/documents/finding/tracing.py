"""From a selected place: the value to look for elsewhere, and what its formula reads and feeds."""

from typing import NamedTuple

from goldpin.documents.finding.index import Index
from goldpin.documents.finding.links import Block
from goldpin.documents.finding.search import MOST_HITS, Found, Hit, Query, Spot
from goldpin.documents.finding.spelling import folded, read
from goldpin.model.places import Anchor, Cells

_MOST_VALUES = 6
_LONGEST_WORDS = 120


class Trace(NamedTuple):
    query: Query  # finds the same value elsewhere
    precedents: list[Hit]
    dependents: Found
    is_incomplete: bool  # the formula also reads what cannot be followed
    is_typed: bool  # a number typed in a run of formulas


def trace(index: Index, selected: Anchor, most: int | None = MOST_HITS) -> Trace:
    if not index.is_grid or not selected.place:
        return Trace(_query_for(selected.quote), [], Found([], False), False, False)
    cells, links = Cells.parse(selected.place), index.links
    sheet = index.parts.index(cells.sheet or "")
    entry = index.cell(sheet, cells.top, cells.left)
    area = Block(sheet, cells.top, cells.left, cells.bottom, cells.right)
    readers = list(dict.fromkeys(links.dependents(area)))
    dependents = [_whole(index, each) for each in readers[:most]]
    return Trace(
        Query() if entry is None else _cell_query(index, entry),
        [] if entry is None else [_hit(index, block) for block in links.precedents(entry)],
        Found(dependents, len(readers) > len(dependents)),
        entry in links.incomplete,
        area[:3] in links.typed,
    )


def typed_numbers(index: Index, most: int | None = MOST_HITS) -> Found:
    typed = index.links.typed
    hits = [_hit(index, Block(*cell, *cell[1:])) for cell in typed[:most]]
    return Found(hits, len(typed) > len(hits))


def overlap(hit: Anchor, selected: Anchor) -> bool:
    """Whether a hit is the very place that is being traced."""
    if hit.place != selected.place:
        return False
    if hit.start is None or hit.end is None or selected.start is None or selected.end is None:
        return True
    return hit.start < selected.end and selected.start < hit.end


def _cell_query(index: Index, entry: int) -> Query:
    if index.is_text(entry):
        return _query_for(index.text_of(entry))
    numbers, days, _ = index.reading(entry)
    return Query("", tuple(figure for figure, _ in numbers), tuple(day for day, _ in days))


def _query_for(text: str) -> Query:
    """Its numbers and dates or, where it has none, its words."""
    words = folded(text).strip()
    numbers, days, _ = read(words)
    figures = [figure for figure, (start, end) in numbers if end - start > 1 or len(words) == 1]
    if figures or days:
        dates = tuple(day for day, _ in days)
        return Query("", tuple(dict.fromkeys(figures))[:_MOST_VALUES], dates[:_MOST_VALUES])
    return Query(words if len(words) <= _LONGEST_WORDS else "")


def _hit(index: Index, block: Block) -> Hit:
    """A range shows the labels of its first cell."""
    entry = index.cell(*block[:3])
    first = Hit(Anchor(), "") if entry is None else _whole(index, entry)
    is_one_cell = block[1:3] == block[3:]
    quote = first.anchor.quote if is_one_cell else f"{first.anchor.quote} …".strip()
    return Hit(Anchor(index.place_of(*block), quote), first.context)


def _whole(index: Index, entry: int) -> Hit:
    return Spot(entry, (0, len(index.text_of(entry)))).hit(index)
