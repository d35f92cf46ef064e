"""What an item's text gives to look for."""

import re
from itertools import pairwise
from typing import NamedTuple

from goldpin.documents.citations.figures import Figure
from goldpin.documents.finding.likeness import digits_of
from goldpin.documents.finding.spelling import Day, folded, read
from goldpin.documents.kinds import Kind

_LONGEST_TEXT = 2_000
_QUOTED = re.compile(r"""["「『《]([^"」』》]{2,200})["」』》]|(?<!\w)'([^']{2,200})'(?!\w)""")
_TOLERANCE = re.compile(r"(?:±|\+/?-|正负|误差不?超?过?) ?$")
_COMMON = """
a all also an and any are as at be been both but by can correct correctly do does e each eg either
equals etc exactly for from g gives has have i if in includes into is it its least may more must
no nor not of on one only or other per same says should shows so states such than that the their
them there these they this those to uses was were when where whether which while who will with
within
是否 正确 包含 包括 说明 给出 一致 的 了 在 是 为 与 和 中
"""
_KIND_WORDS = {
    Kind.WORKBOOK: "excel workbook spreadsheet sheet tab xlsx 工作簿",
    Kind.WORD: "word docx memo document report 备忘录 报告",
    Kind.PDF: "pdf memo document report 报告",
    Kind.SLIDES: "slide deck presentation powerpoint pptx 幻灯片 演示",
}


def _stems_of(words: str) -> frozenset[str]:
    return frozenset(stem for stem, _ in read(words).stems)


_COMMON_STEMS = _stems_of(_COMMON)
_KIND_STEMS = {kind: _stems_of(words) for kind, words in _KIND_WORDS.items()}


class Value(NamedTuple):
    """A number, the readings of a date, or a quoted phrase. `weight` grows with its rarity."""

    written: str
    weight: float
    figure: Figure | None = None
    days: tuple[Day, ...] = ()
    phrase: str = ""

    @property
    def is_telling(self) -> bool:
        """A year or a single digit says little without the words around it."""
        return self.weight > 1


class Terms(NamedTuple):
    values: list[Value]
    stems: dict[str, float]  # with what each counts for: a code most, then a name
    pairs: set[tuple[str, str]]  # stems that stand side by side
    kinds: set[Kind]  # of the files that it speaks of


CODE, NAME, WORD = 3.0, 1.3, 1.0


def terms_of(text: str) -> Terms:
    text = text[:_LONGEST_TEXT]
    plain = folded(text)
    numbers, days, stems = read(plain)
    values = [
        Value(text[slice(*span)], _weight(figure, plain[slice(*span)]), figure)
        for figure, span in numbers
        if not _TOLERANCE.search(plain[: span[0] + 1].rstrip("0123456789$."))
    ]
    for span in dict.fromkeys(span for _, span in days):
        readings = tuple(day for day, each in days if each == span)
        values.append(Value(text[slice(*span)], 3.5 if readings[0].day else 1, days=readings))
    for found in _QUOTED.finditer(plain):
        if phrase := (found[1] or found[2]).strip(" .,"):
            values.append(Value(text[slice(*found.span())], 4, phrase=phrase))
    weights: dict[str, float] = {}
    for stem, (start, _) in stems:
        if stem not in _COMMON_STEMS and (len(stem) > 1 or not stem.isascii()):
            is_name = start > 0 and text[start].isupper()
            is_code = len(stem) > 2 and not stem.isalpha()
            weights[stem] = max(
                weights.get(stem, 0), CODE if is_code else NAME if is_name else WORD
            )
    pairs = {(a, b) for (a, _), (b, _) in pairwise(stems) if a in weights and b in weights}
    kinds = {kind for kind, words in _KIND_STEMS.items() if not words.isdisjoint(weights)}
    return Terms(list({each[2:]: each for each in values}.values()), weights, pairs, kinds)


def _weight(figure: Figure, written: str) -> float:
    if re.fullmatch(r"(19|20)\d\d|\d", written):
        return 0.7
    return 1.5 + 0.5 * min(6, digits_of(figure) + (figure.scale != 1) + figure.is_telling)
