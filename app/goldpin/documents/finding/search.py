"""Looks a number, a date or some words up in one file."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from goldpin.documents.citations.figures import Figure
from goldpin.documents.finding.index import Index, day_key
from goldpin.documents.finding.likeness import EXACT, Likeness, compare, ranges_for
from goldpin.documents.finding.spelling import Day, Span, folded, pattern_for, read
from goldpin.model.places import Anchor

MOST_HITS = 200
# A cell's own number is no rounding of another, so many that lie in a range are turned down.
_MOST_TRIED = 5_000
# A Chinese keyboard gives these for the comma and the point.
_TYPED_COMMA = re.compile(r"(?<=\d)，(?=\d{3})")
_TYPED_POINT = re.compile(r"(?<=\d)。(?=\d)")


class Hit(NamedTuple):
    """Revealing `anchor` selects it, and its quote is what was found."""

    anchor: Anchor
    context: str
    likeness: Likeness = EXACT


class Spot(NamedTuple):
    entry: int
    span: Span
    likeness: Likeness = EXACT

    def hit(self, index: Index) -> Hit:
        entry, span, likeness = self
        return Hit(index.anchor(entry, span), index.context(entry, span), likeness)


class Found(NamedTuple):
    hits: list[Hit]
    is_cut: bool  # there are more


class Query(NamedTuple):
    words: str = ""
    figures: tuple[Figure, ...] = ()
    days: tuple[Day, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Query":
        """Quotation marks ask for the text alone, even if it is a number."""
        words = folded(_TYPED_POINT.sub(".", _TYPED_COMMA.sub(",", text))).replace("\0", "").strip()
        if len(words) > 2 and words[0] == words[-1] == '"':
            return cls(words[1:-1].strip())
        numbers, days, _ = read(words)
        whole = (0, len(words))
        return cls(
            words,
            tuple(figure for figure, span in numbers if span == whole),
            tuple(day for day, span in days if span == whole),
        )


def search(index: Index, query: Query, most: int | None = MOST_HITS) -> Found:
    """Exact hits first, and each kind in reading order."""
    sources = [
        *(number_spots(index, each, most and _MOST_TRIED) for each in query.figures),
        *(_cut_short_spots(index, each) for each in query.figures),
        *(day_spots(index, each) for each in query.days),
        text_spots(index, query.words, before_decimals=not query.figures),
    ]
    spots: list[Spot] = []
    taken: dict[int, list[Span]] = {}
    for spot in chain.from_iterable(islice(each, most and most + 1) for each in sources):
        start, end = spot.span
        spans = taken.setdefault(spot.entry, [])
        if not (spans and index.is_grid) and all(end <= a or b <= start for a, b in spans):
            spans.append(spot.span)
            spots.append(spot)
    order = sorted(spots, key=lambda spot: (not spot.likeness.is_exact, spot[:2]))
    return Found([spot.hit(index) for spot in order[:most]], len(order) > len(order[:most]))


def number_spots(index: Index, sought: Figure, most_tried: int | None) -> Iterator[Spot]:
    entries = chain.from_iterable(index.numbers.between(*each) for each in ranges_for(sought))
    for entry in islice(_each_once(entries), most_tried):
        yield from numbers_at(index, entry, sought)


def _cut_short_spots(index: Index, sought: Figure) -> Iterator[Spot]:
    """People leave off the cents without rounding: 191,321 finds 191,321.56."""
    low, high = abs(sought.value), abs(sought.value) + sought.step
    entries = index.numbers.between(low, high) if sought.is_telling else ()
    for entry in islice(_each_once(entries), _MOST_TRIED):
        for held, span in index.reading(entry).numbers:
            if low < abs(held.value) < high * (1 - 1e-12):
                yield Spot(entry, span, Likeness(0, True, sought.value * held.value < 0))


def numbers_at(index: Index, entry: int, sought: Figure) -> Iterator[Spot]:
    for held, span in index.reading(entry).numbers:
        if (likeness := compare(sought, held)) is not None:
            yield Spot(entry, span, likeness)


def day_spots(index: Index, sought: Day) -> Iterator[Spot]:
    """A month without a day finds every day in it."""
    key = day_key(sought)
    for entry in _each_once(index.days.between(key, key if sought.day else key + 31)):
        yield from days_at(index, entry, sought)


def days_at(index: Index, entry: int, sought: Day) -> Iterator[Spot]:
    for held, span in index.reading(entry).days:
        if sought.agrees_with(held if sought.day else held._replace(day=0)):
            yield Spot(entry, span)


def text_spots(index: Index, words: str, *, before_decimals: bool = False) -> Iterator[Spot]:
    for found in (
        pattern_for(words, before_decimals=before_decimals).finditer(index.folded) if words else ()
    ):
        entry = index.entry_at(found.start())
        start = index.starts[entry]
        yield Spot(entry, (found.start() - start, found.end() - start))


def _each_once(entries: Iterable[int]) -> Iterator[int]:
    seen = set()
    for entry in entries:
        if entry not in seen:
            seen.add(entry)
            yield entry
