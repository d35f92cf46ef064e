"""The numbers, dates and words of a text, read alike in files, in items and in searches."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from goldpin.documents.citations.figures import DATE, WHOLE_FIGURE, Figure
from goldpin.documents.citations.spellings import narrowed
from goldpin.documents.citations.words import HAN

Span = tuple[int, int]

_MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
_LOOK_ALIKES = str.maketrans("İ‘’“”‐‑–−", "i''\"\"----")
_WIDE_COMMA = re.compile("(?<=[０-９])，(?=[０-９]{3}(?![０-９]))")
_DIGIT = re.compile("[0-9]")
_DATE = re.compile(rf"(?<![a-z0-9]){DATE.pattern}", DATE.flags)
_TIME = re.compile(r"[ t]\d\d:\d\d(:\d\d)?$")
_GLUED_UNIT = re.compile(r"(?<=[0-9])(?:kg|km|cm|ms|mg|ml|kwh?|mwh?|lbs?|hrs?|ft|[ghtvw])\b")
_IN_A_CODE = re.compile(r"[a-z][-_]|[0-9][:/]")
_WORD = re.compile(rf"([{HAN}]+)|[^\W_{HAN}]+")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ing|ed|es|(?<!s)s|[ey])$")
_STEM_LETTERS = 7


class Day(NamedTuple):
    """The year or the day is 0 where it is not given."""

    year: int
    month: int
    day: int

    def agrees_with(self, other: "Day") -> bool:
        same_year = self.year == other.year or not (self.year and other.year)
        return same_year and self[1:] == other[1:]


class Reading(NamedTuple):
    """A date that can be read in two ways appears twice."""

    numbers: list[tuple[Figure, Span]]
    days: list[tuple[Day, Span]]
    stems: list[tuple[str, Span]]


def folded(text: str) -> str:
    """In lower case, with plain digits and signs, and with every character still in its place."""
    if not text.isascii():
        text = narrowed(_WIDE_COMMA.sub(",", text)).translate(_LOOK_ALIKES)
    return text.lower()


def read(text: str) -> Reading:
    """Of a folded text. The parts of a date are no numbers, and neither is a word."""
    if not _DIGIT.search(text):
        return Reading([], [], list(_stems(text)))
    days = [(day, each.span()) for each in _DATE.finditer(text) for day in _days(each[0])]
    text = _blanked(text, [span for _, span in days])
    numbers = list(_numbers(text))
    return Reading(numbers, days, list(_stems(_blanked(text, [span for _, span in numbers]))))


def pattern_for(words: str, *, before_decimals: bool = False) -> re.Pattern[str]:
    """Finds folded words across line ends, and never in the middle of a longer number.

    With `before_decimals`, a number's whole part is enough.
    """
    parts = re.findall(rf"[{HAN}]|[^\s{HAN}]+", words)
    pattern = r"\s*".join(map(re.escape, parts))
    if words[-1].isdigit():
        pattern += r"(?!,?[0-9])" if before_decimals else r"(?![.,]?[0-9])"
    if words[0].isdigit():
        # It looks behind only after the first digit, since a search for a literal is much quicker.
        pattern = rf"{words[0]}(?<![0-9].)(?<![0-9][.,].){pattern[1:]}"
    return re.compile(pattern)


def _numbers(text: str) -> Iterator[tuple[Figure, Span]]:
    for found in WHOLE_FIGURE.finditer(_GLUED_UNIT.sub(lambda unit: " " * len(unit[0]), text)):
        digits = found.start("whole")
        if re.match("0[0-9]", found["whole"]) or _IN_A_CODE.fullmatch(text[:digits][-2:]):
            continue
        start, end = found.start("sign"), found.end()
        if "(" in found["sign"] and text.startswith(")", end):
            end += 1
        elif text[start] == "(":
            start += 1
        yield Figure.of(found), (start, end)


def _days(text: str) -> list[Day]:
    parts = re.findall("[0-9]+|[a-z]{3,}", _TIME.sub("", text))
    numbers = [int(part) for part in parts if part.isdigit()]
    if name := next((part for part in parts if part.isalpha()), None):
        month = next((n for n, each in enumerate(_MONTHS, 1) if each.startswith(name)), 0)
        first, year = (*numbers, 0)[:2]
        orders = [(first, month, 0) if first > 999 else (year, month, first)]
    elif len(numbers) < 3:
        year = numbers.pop(0) if "年" in text else 0
        orders = [(year, numbers[0], (*numbers, 0)[1])]
    elif len(parts[0]) == 4:
        orders = [(numbers[0], numbers[1], numbers[2])]
    elif len(parts[2]) == 4 or (len(parts[2]) == 2 and "/" in text):
        orders = [(numbers[2], numbers[0], numbers[1]), (numbers[2], numbers[1], numbers[0])]
    else:
        orders = []
    days = (Day(year + 2000 * (0 < year < 100), month, day) for year, month, day in orders)
    return [each for each in dict.fromkeys(days) if 1 <= each.month <= 12 and each.day <= 31]


def _stems(text: str) -> Iterator[tuple[str, Span]]:
    """Chinese has no spaces, so each pair of its characters stands for a word."""
    for found in _WORD.finditer(text):
        word, start = found[0], found.start()
        if found[1]:
            for index in range(max(1, len(word) - 1)):
                pair = word[index : index + 2]
                yield pair, (start + index, start + index + len(pair))
        elif word.isalpha():
            yield _ENDING.sub("", word)[:_STEM_LETTERS], found.span()
        else:
            yield word, found.span()


def _blanked(text: str, spans: list[Span]) -> str:
    pieces, done = [], 0
    for start, end in dict.fromkeys(spans):
        pieces += [text[done:start], "\0" * (end - start)]
        done = end
    return "".join(pieces) + text[done:]
