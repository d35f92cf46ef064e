"""Ranks the places where an item's numbers, dates, names and phrases occur.

It says where to look, and nothing of whether the item is true: a row that has the item's words and
another number is offered just as one that has its number.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import chain, islice, pairwise, takewhile
from math import log
from typing import NamedTuple

from goldpin.documents.finding.index import Index, word_key
from goldpin.documents.finding.search import (
    Hit,
    Spot,
    day_spots,
    days_at,
    number_spots,
    numbers_at,
    text_spots,
)
from goldpin.documents.finding.spelling import Span, folded, read
from goldpin.documents.finding.terms import CODE, NAME, Terms, Value, terms_of
from goldpin.documents.kinds import kind_of
from goldpin.model.files import FileKind, PreservedFile

MOST_SUGGESTIONS = 9

_MOST_PLACES = 300  # of one term in one file, from which rows are shortlisted
_SHORTLIST = 24  # rows of one file that are read in full
_WIDEST_ROW = 60
_SHARE_OF_BEST = 0.4  # that a suggestion must reach
_REPEAT = 0.85  # what a further place in the same file, or for the same value, counts for
_SENTENCE = re.compile(r"[^\s](?:[^.!?。！？；]|[.!?](?!\s|$))*[.!?。！？；]?")


@dataclass(frozen=True)
class Source:
    file: PreservedFile
    index: Index
    in_scope: bool = False  # the item names it


class Suggestion(NamedTuple):
    file: PreservedFile
    hit: Hit


class Evidence(NamedTuple):
    suggestions: list[Suggestion]
    unmatched: list[str]  # the item's numbers, dates and phrases that are nowhere


class _Candidate(NamedTuple):
    score: float
    source: Source
    spot: Spot
    value: Value | None


def likely_evidence(text: str, sources: Sequence[Source]) -> Evidence:
    terms = terms_of(text)
    sources = [source for source in sources if not source.index.problem]
    worth = _worth_of_words(terms, [source.index for source in sources])
    candidates: list[_Candidate] = []
    matched: set[Value] = set()
    for source in sources:
        scorer = _Scorer(terms, worth, source)
        candidates += filter(None, map(scorer.weigh, scorer.shortlist()))
        matched |= scorer.matched
    suggestions = [
        Suggestion(each.source.file, each.spot.hit(each.source.index))
        for each in islice(_varied(candidates), MOST_SUGGESTIONS)
    ]
    absent = [each.written for each in terms.values if each.is_telling and each not in matched]
    return Evidence(suggestions, absent)


def _worth_of_words(terms: Terms, indexes: Sequence[Index]) -> dict[str, float]:
    """A word counts for less the more often the files use it."""
    size = 2 + sum(len(index.firsts) for index in indexes)
    return {
        stem: weight * log(1 + size / count) / log(1 + size)
        for stem, weight in terms.stems.items()
        if (count := sum(len(index.words.at(word_key(stem))) for index in indexes))
    }


class _Scorer:
    def __init__(self, terms: Terms, worth: dict[str, float], source: Source) -> None:
        self._terms, self._worth, self._source, self._index = terms, worth, source, source.index
        self._phrases: dict[int, list[tuple[Value, Spot]]] = {}
        self.matched: set[Value] = set()
        file = source.file
        self._bonus = (
            1.5 * source.in_scope
            + (kind_of(file.name) in terms.kinds)
            - (file.kind is FileKind.MESSAGE and not source.in_scope)
        )

    def shortlist(self) -> list[int]:
        """The groups that have most of the terms."""
        index = self._index
        scores: defaultdict[int, float] = defaultdict(float)

        def count(entries: Iterable[int], worth: float) -> None:
            for group in set(map(index.group_of, entries)):
                scores[group] += worth

        for stem, worth in self._worth.items():
            count(index.words.at(word_key(stem))[:_MOST_PLACES], worth)
        for value in self._terms.values:
            spots = list(islice(self._spots(value), _MOST_PLACES))
            sure = [spot.entry for spot in spots if not spot.likeness.guessed]
            count((spot.entry for spot in spots), value.weight / 2)
            count(sure, value.weight / 2)
            if sure or (spots and value.weight > 3):
                self.matched.add(value)
            for spot in spots if value.phrase else ():
                self._phrases.setdefault(spot.entry, []).append((value, spot))
        return sorted(nlargest(_SHORTLIST, sorted(scores), key=scores.__getitem__))

    def weigh(self, group: int) -> _Candidate | None:
        index, terms = self._index, self._terms
        members = index.members(group)[:_WIDEST_ROW]
        stems = {entry: [stem for stem, _ in index.reading(entry).stems] for entry in members}
        words = self._worth.keys() & chain.from_iterable(stems.values())
        pairs = terms.pairs & {pair for each in stems.values() for pair in pairwise(each)}
        length = sum(map(len, stems.values()))
        score = (self._sum(words) + 0.4 * len(pairs)) / (1 + length / 150)
        held = sorted(
            (
                (self._weight(value, spot) + self._around(spot.entry, words), value, spot)
                for entry in members
                for value, spot in self._values_at(entry)
            ),
            key=lambda each: -each[0],
        )
        others = {value: self._weight(value, spot) for _, value, spot in reversed(held)}
        if lead := next((each for each in held if self._can_lead(*each[1:], words)), None):
            weight, value, spot = lead
            del others[value]
            score += weight + 0.4 * sum(others.values())
            return _Candidate(score + self._bonus, self._source, spot, value)
        names = sum(terms.stems[word] >= NAME for word in words)
        has_code = any(terms.stems[word] == CODE for word in words)
        if not (pairs or has_code or names or len(words) > 2 or (words and self._source.in_scope)):
            return None
        entry = max(members, key=lambda each: self._sum(stems[each]))
        entry = self._figure_for(entry, members, words)
        score += self._around(entry, words) + 0.4 * sum(others.values())
        spot = Spot(entry, self._sentence(entry))
        return _Candidate(score + self._bonus, self._source, spot, None)

    def _figure_for(self, label: int, row: range, words: set[str]) -> int:
        """A label's only figure, or the one in the column that the item names; or else itself."""
        index = self._index
        figures = list(takewhile(lambda each: not index.is_label(each), range(label + 1, row.stop)))
        fits = [self._around(each, words) for each in figures]
        if len(set(map(index.text_of, figures))) == 1 or (figures and max(fits) > min(fits)):
            return figures[fits.index(max(fits))]
        return label

    def _spots(self, value: Value) -> Iterator[Spot]:
        if value.figure:
            return number_spots(self._index, value.figure, _MOST_PLACES)
        if value.days:
            return chain.from_iterable(day_spots(self._index, day) for day in value.days)
        return text_spots(self._index, value.phrase)

    def _values_at(self, entry: int) -> Iterator[tuple[Value, Spot]]:
        yield from self._phrases.get(entry, ())
        for value in self._terms.values:
            if value.figure:
                yield from ((value, spot) for spot in numbers_at(self._index, entry, value.figure))
            for day in value.days:
                yield from ((value, spot) for spot in days_at(self._index, entry, day))

    def _can_lead(self, value: Value, spot: Spot, words: set[str]) -> bool:
        """Whether a value is reason enough to offer its place."""
        if value.is_telling:
            return bool(words) or value.weight > 3 or not spot.likeness.guessed
        only_kind = not any(each.is_telling for each in self._terms.values)
        is_year = value.figure is not None and value.figure.value > 1000
        return only_kind and not is_year and len(words) > 1 and spot.likeness.is_exact

    def _weight(self, value: Value, spot: Spot) -> float:
        likeness = spot.likeness
        return value.weight * (0.55 if likeness.guessed else 1 if likeness.is_exact else 0.95)

    def _around(self, entry: int, counted: set[str]) -> float:
        """What the entry's headings and its sheet's name add."""
        index = self._index
        headings = index.headings(entry)
        stems = [stem for each in headings for stem, _ in index.reading(each).stems]
        periods = {v for each in headings for v, _ in self._values_at(each) if not v.is_telling}
        sheet = read(folded(index.parts[index.part[entry]])).stems if index.is_grid else []
        named = {stem for stem, _ in sheet} - counted - set(stems)
        return 0.7 * (self._sum(set(stems) - counted) + len(periods)) + 0.3 * self._sum(named)

    def _sentence(self, entry: int) -> Span:
        """The one with most of the item's words."""
        text, stems = self._index.text_of(entry), self._index.reading(entry).stems
        return max(
            (found.span() for found in _SENTENCE.finditer(text)),
            key=lambda span: self._sum(stem for stem, at in stems if span[0] <= at[0] < span[1]),
            default=(0, len(text)),
        )

    def _sum(self, stems: Iterable[str]) -> float:
        return sum(self._worth.get(stem, 0) for stem in sorted(set(stems)))


def _varied(candidates: list[_Candidate]) -> Iterator[_Candidate]:
    """The best first, but with each file and each value given its turn."""
    least = _SHARE_OF_BEST * max((each.score for each in candidates), default=0)
    left = [each for each in candidates if each.score >= least or each.source.in_scope]
    files, values = Counter[PreservedFile](), Counter[Value | None]()

    def standing(each: _Candidate) -> float:
        repeats = files[each.source.file] + (values[each.value] / 2 if each.value else 0)
        return float(each.score * _REPEAT**repeats)

    while left:
        best = max(left, key=standing)
        left.remove(best)
        if best.score >= least or not files[best.source.file]:
            files[best.source.file] += 1
            values[best.value] += 1
            yield best
