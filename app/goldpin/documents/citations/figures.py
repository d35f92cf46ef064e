"""Numbers as people write them, and whether one is a fair quote of a value."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Self

from goldpin.documents.citations.model import Status

_SCALES = {
    scale: words.split()
    for scale, words in {
        1e-4: "bps bp",
        1e-3: "‰",
        1e-2: "% percent pct",
        1e3: "k thousand 千",
        1e4: "万 萬",
        1e6: "m mm mn million 百万 百萬",
        1e7: "千万 千萬",
        1e8: "亿 億",
        1e9: "b bn billion",
    }.items()
}
_SCALE_OF = {word: scale for scale, words in _SCALES.items() for word in words}
_CODES = "USD|CNY|RMB|EUR|GBP|JPY|HKD|CAD|AUD|CHF|INR"
_CURRENCY = rf"(?:(?:US|HK|[ACS])?\$|[€£¥￥₹]|{_CODES}|人民币)"
FIGURE = re.compile(
    r"(?P<about>(?:[~≈]|about|approx(?:imately|\.)?|roughly|around|大?[约約]为?) ?)?"
    rf"(?P<sign>(?:[-−–+(]|{_CURRENCY} {{0,3}}){{0,3}})"
    r"(?P<whole>[0-9]{1,3}(?:,[0-9]{3}){1,8}|[0-9]{1,30}|(?=\.[0-9]))"
    r"(?:\.(?P<decimals>[0-9]{1,30}))?(?:e(?P<power>[-+]?[0-9]{1,2}))?(?![.,:/-]?[0-9])"
    rf"(?: ?(?P<scale>{'|'.join(sorted(_SCALE_OF, key=len, reverse=True))})(?![a-z]))?"
    rf"(?: ?(?:{_CODES}|dollars|yuan|euros?|[美欧港日]?元|€|倍)|[x×](?! ?[0-9]))?(?![a-z0-9])",
    re.IGNORECASE | re.ASCII,
)
WHOLE_FIGURE = re.compile(r"(?<![A-Za-z0-9.])" + FIGURE.pattern, FIGURE.flags)

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?:{'|'.join(_MONTHS)})[a-z]{{0,6}}\.?"
DATE = re.compile(
    r"(?:\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:[ T]\d\d:\d\d(?::\d\d)?)?"
    r"|(?:\d{4} ?年 ?)?\d{1,2} ?月(?: ?\d{1,2} ?[日号])?"
    rf"|\d{{1,2}}(?:st|nd|rd|th)?[ -]{_MONTH}(?:,?[ -]\d{{2,4}})?"
    rf"|{_MONTH}[ -]\d{{1,4}}(?:st|nd|rd|th)?(?:,? \d{{4}})?)(?![0-9a-z])",
    re.IGNORECASE | re.ASCII,
)

# A figure further than this from the value is no quote of it, however few digits it has.
_COARSEST = 0.05
# A sheet may count in percentage points, thousands or millions, and say so only in a heading.
_OTHER_UNITS = [10.0**power for size in (2, 3, 4, 6, 8, 9) for power in (size, -size)]


@dataclass(frozen=True)
class Figure:
    """`step` is the worth of the last digit written, and `round_step` of the last that is not 0."""

    value: float
    step: float
    round_step: float
    scale: float = 1
    approximate: bool = False

    @classmethod
    def of(cls, found: re.Match[str]) -> Self:
        whole, decimals = found["whole"].replace(",", ""), found["decimals"] or ""
        scale = _SCALE_OF.get((found["scale"] or "").lower(), 1)
        size = 10.0 ** int(found["power"] or 0) * scale
        zeros = 0 if decimals or not whole.strip("0") else len(whole) - len(whole.rstrip("0"))
        bracketed = "(" in found["sign"] and found.string.startswith(")", found.end())
        sign = -1 if bracketed or set(found["sign"]) & set("-−–") else 1
        step = size / 10 ** len(decimals)
        value = sign * float(f"0{whole}.{decimals}") * size
        return cls(value, step, step * 10**zeros, scale, bool(found["about"]))

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """The figure that is the whole of a text."""
        text = text.strip()
        found = FIGURE.match(text)
        return cls.of(found) if found and text[found.end() :] in ("", ")") else None

    @property
    def is_telling(self) -> bool:
        """Whether it has digits enough not to turn up in a text by chance."""
        return abs(self.value) >= 100 * self.step

    def equals(self, other: "Figure") -> bool:
        return abs(self.value - other.value) <= 1e-12 * abs(other.value)

    def against(self, value: float) -> Status:
        """Confirmed where this is the value, rounded; ambiguous where it may be meant as that."""
        step = self.round_step if self.approximate else self.step
        if _rounds_to(value, self.value, step):
            return Status.CONFIRMED
        size, actual = abs(self.value), abs(value)
        gap = abs(size - actual)
        doubts = (
            gap <= self.step / 2,  # the sign is dropped, or the rounding is coarse
            0 < actual - size < self.step * (1 - 1e-9),  # cut short, not rounded
            gap < 1e-6 * actual,  # summed from rounded parts
            gap <= self.round_step / 2 and gap < 0.015 * actual,
            self.approximate and gap <= 2 * _COARSEST * actual,
            any(_rounds_to(actual * unit, size, self.step) for unit in _OTHER_UNITS if size),
        )
        return Status.AMBIGUOUS if any(doubts) else Status.DIFFERS


def figures_in(text: str) -> list[Figure]:
    return [Figure.of(found) for found in WHOLE_FIGURE.finditer(text)]


def names_day(text: str, day: date) -> bool:
    """Whether a date, in any usual order and perhaps without its year or day, is this one."""
    text = re.sub(r"[ T]00:00(:00)?$", "", text)
    parts = tuple(
        int(part) if part.isdigit() else _MONTHS.index(part[:3]) + 1
        for part in re.findall(rf"[0-9]+|{_MONTH}", text.lower())
    )
    d, m = day.day, day.month
    orders = [(m, d), (d, m)]
    return parts in orders or any(
        parts in ((y, m, d), (m, d, y), (d, m, y), (y, m), (m, y))
        for y in (day.year, day.year % 100)
    )


def _rounds_to(value: float, written: float, step: float) -> bool:
    noise = 1e-12 * max(abs(value), min(step, 1) * 1e3)
    return abs(value - written) <= min(step / 2, _COARSEST * abs(value)) + noise
