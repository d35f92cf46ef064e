"""A side's text on one line, with what is far from any changed word left out."""

import re
from collections.abc import Sequence

from goldpin.documents.comparing.model import Span

_BREAK = re.compile(r"\s*[\n\t]\s*")
_UNBROKEN = re.compile(r"[0-9A-Za-z]{2}|[0-9][.,][0-9]|(?<=[0-9])[.,][0-9]")
_UNMARKED = 4  # times the context, where no word is marked


def excerpt(text: str, words: Sequence[Span], context: int) -> list[tuple[str, bool]]:
    """Pieces, and whether each differs. Up to `context` characters stay beside those that do."""
    pieces, done = [], 0
    for start, end in words:
        pieces.append((_cut(text[done:start], context if done else 0, context), False))
        pieces.append((text[start:end], True))
        done = end
    pieces.append((_cut(text[done:], context if words else _UNMARKED * context, 0), False))
    return [(_BREAK.sub(" | ", piece), differs) for piece, differs in pieces if piece]


def _cut(text: str, head: int, tail: int) -> str:
    if len(text) <= head + tail + 1:
        return text
    end, start = head, len(text) - tail
    # Half of a number would read as another number.
    while end and _UNBROKEN.match(text, end - 1):
        end -= 1
    while start < len(text) and _UNBROKEN.match(text, start - 1):
        start += 1
    return f"{text[:end]}…{text[start:]}"
