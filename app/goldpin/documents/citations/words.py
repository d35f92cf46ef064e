"""Looks for quoted words in a text, whatever its case, spacing and punctuation."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from goldpin.documents.citations.figures import Figure, figures_in
from goldpin.documents.citations.model import Status

HAN = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
HAS_HAN = re.compile(f"[{HAN}]")

_TOKEN = re.compile(
    r"(?P<number>\d+(?:,\d{3}(?!\d))*(?:\.\d+)?)"
    rf"|[{HAN}]|(?:[^\W\d_{HAN}]|[\u0300-\u036f])+|[%％<>≤≥&]|(?<![^\s(:=])[-−](?=[$€£¥]?\d)"
)
_IN_A_CODE = re.compile(r"(?<=[A-Za-z])[0-9]+(?![0-9.,])")
_ELLIPSIS = re.compile(r"\[?(?:\.{3,}|…+)\]?")
_SAME_TOKENS = {"&": "and", "−": "-"}


class Likeness(Enum):
    """How a text stands to a quote that it does not hold."""

    ALIKE = auto()  # reworded, rounded or in another order
    OTHER_FIGURES = auto()  # much the same words, around other numbers
    TRANSLATED = auto()
    UNLIKE = auto()


class Words:
    """A text, ready to be searched."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._found = list(_TOKEN.finditer(text))
        self._tokens = [_spelling(each) for each in self._found]
        self._joined = _joined(self._tokens)

    def find(self, quote: str) -> tuple[int, int] | None:
        """The span of a quote, which may leave words out with an ellipsis."""
        parts = [_joined(tokens) for part in _ELLIPSIS.split(quote) if (tokens := tokens_of(part))]
        if not parts:
            start = self.text.find(signs := quote.strip())
            return (start, start + len(signs)) if signs and start >= 0 else None
        first, end = self._joined.find(parts[0]), 0
        for part in parts:
            if (start := self._joined.find(part, end)) < 0:
                return None
            end = start + len(part) - 1
        before, through = (self._joined.count("\0", 0, offset) for offset in (first, end))
        return self._found[before].start(), self._found[through - 1].end()

    def likeness(self, quote: str) -> Likeness:
        tokens = tokens_of(quote)
        if "".join(tokens) in self._run_together and not any(map(_is_number, tokens)):
            return Likeness.ALIKE  # a word is broken over two lines, or cut short
        words = [token for token in tokens if not _is_number(token)]
        pairs = list(pairwise(words))
        in_order = bool(pairs) and 2 * sum(pair in self._pairs for pair in pairs) >= len(pairs)
        present = sum(word in self._vocabulary for word in words) >= 0.75 * len(words)
        if in_order or (present and not HAS_HAN.search(quote)):
            in_codes = map(Figure.parse, _IN_A_CODE.findall(quote))
            if all(map(self.may_hold, [*figures_in(quote), *filter(None, in_codes)])):
                return Likeness.ALIKE
            return Likeness.OTHER_FIGURES if in_order else Likeness.UNLIKE
        if words and self._is_chinese != bool(HAS_HAN.search(quote)):
            return Likeness.TRANSLATED
        return Likeness.UNLIKE

    def holds(self, figure: Figure) -> bool:
        return any(figure.against(each.value) is Status.CONFIRMED for each in self._figures)

    def may_hold(self, figure: Figure) -> bool:
        return any(figure.against(each.value) is not Status.DIFFERS for each in self._figures)

    @cached_property
    def _figures(self) -> set[Figure]:
        """Also the parts of dates and codes, and numbers apart from their units."""
        numbers = (token for token in self._vocabulary if _is_number(token))
        return {*figures_in(self.text), *filter(None, map(Figure.parse, numbers))}

    @cached_property
    def _vocabulary(self) -> set[str]:
        return set(self._tokens)

    @cached_property
    def _pairs(self) -> set[tuple[str, str]]:
        return set(pairwise(token for token in self._tokens if not _is_number(token)))

    @cached_property
    def _run_together(self) -> str:
        return "".join(self._tokens)

    @cached_property
    def _is_chinese(self) -> bool:
        return 2 * len(HAS_HAN.findall(self.text)) > len(self._tokens)


def tokens_of(text: str) -> list[str]:
    return [_spelling(found) for found in _TOKEN.finditer(text)]


def _spelling(found: re.Match[str]) -> str:
    token = unicodedata.normalize("NFKC", found[0]).casefold()
    if found["number"]:
        token = token.replace(",", "")
        return token.rstrip("0").rstrip(".") if "." in token else token
    return _SAME_TOKENS.get(token, token)


def _joined(tokens: Sequence[str]) -> str:
    return "\0{}\0".format("\0".join(tokens))


def _is_number(token: str) -> bool:
    return token[0].isdigit()
