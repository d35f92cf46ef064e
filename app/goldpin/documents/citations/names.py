"""Finds the names of files, sheets and slides in a text."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from goldpin.documents.citations.spellings import Part, Spot, narrowed
from goldpin.documents.citations.words import HAN
from goldpin.model.places import join_location

_LONGEST_PATH = 260
_SUFFIX = re.compile(r"\.([A-Za-z][A-Za-z0-9]{0,9})(?![A-Za-z0-9_])")
# A name that the submission lacks counts as a file's only with one of these.
_USUAL_SUFFIXES = re.compile(
    "xls[xm]?|[ct]sv|docx?|pptx?|pdf|md|txt|jsonl?|png|jpe?g|py|ipynb|html|ya?ml|sql", re.IGNORECASE
)
# These two read the text backwards, from the end of a name.
_STEM = re.compile(r"[\w&%+.-]+")
_FOLDERS = re.compile(r"(?:[/\\][\w.-]*)*")

_QUOTED = (
    r"""(?:\*{0,2}["“‘'「『《`]|\*{1,2})(?![ ,.;:)])(?P<name>[^"“”‘「」『』《》`*\n\0]{1,40}?)"""
    r"""(?<! )(?:["”’'」』》`]\*{0,2}|\*{1,2})"""
)
_SHEET_WORD = r"(?:(?i:(?:work)?sheet|tab)(?![A-Za-z])|工作表|[页頁][签簽]|分頁)"
_NOT_IN_A_WORD = r"(?<![A-Za-z0-9_\0])"
_BEFORE_CELL = r"!(?=\$?[A-Za-z]{1,3}(?:\$?[0-9]|:)|[0-9]{1,7}:[0-9])"
_NO_HEADING = r"(?![A-Za-z*]| (?:column|row|section|table|header|heading)\b(?! [A-Z0-9]))"
_SHEETS = [
    re.compile(rf"{_NOT_IN_A_WORD}'(?P<name>(?:[^'\n]|''){{1,62}})'{_BEFORE_CELL}"),
    re.compile(rf"{_NOT_IN_A_WORD}{_QUOTED}(?:{_BEFORE_CELL}| ?{_SHEET_WORD})"),
    re.compile(rf"{_NOT_IN_A_WORD}{_SHEET_WORD}(?: named| called| ?[:=])? ?{_QUOTED}{_NO_HEADING}"),
    re.compile(rf"(?<![\w&])(?P<name>[\w&]{{1,31}}){_BEFORE_CELL}"),
    re.compile(rf"{_NOT_IN_A_WORD}(?P<name>Sheet[0-9]{{1,3}})(?![A-Za-z0-9_!])(?: ?工作表)?"),
]
# A word beside "sheet" that is no sheet's name may be part of one, or just a word.
_PERHAPS_SHEETS = [
    re.compile(
        rf"{_NOT_IN_A_WORD}(?P<name>(?!(?i:the|this|that|each|same|every|any|one|an?|on|in) )"
        rf"[A-Za-z][A-Za-z0-9&_]{{2,30}}) {_SHEET_WORD}"
    ),
    re.compile(
        rf"{_NOT_IN_A_WORD}{_SHEET_WORD}:? (?P<name>[A-Z][a-z]\w{{0,29}}|[{HAN}]{{1,12}})(?![\w!])"
    ),
]
_SHEET_CUES = re.compile("!|sheet|tab|[表页頁]")
_TITLED_SLIDES = [
    re.compile(rf"{_NOT_IN_A_WORD}{_QUOTED} ?(?:slide\b|幻灯片)"),
    re.compile(rf"\b[Ss]lide (?:titled |headed )?{_QUOTED}(?![A-Za-z])"),
]


def files_in(text: str, known: Collection[str]) -> Iterator[Spot]:
    """File names with their folders. A known name may hold spaces and brackets."""
    spellings = _spellings(tuple(known))
    for suffix in _SUFFIX.finditer(text):
        end = suffix.end()
        lead = text[max(0, end - _LONGEST_PATH) : end]
        sizes = (
            size
            for size, name in spellings.get(suffix[1].lower(), ())
            if lead[-size:].lower() == name
            and not re.match(r"[\w-]", lead[-size - 1 : -size], re.A)
        )
        size = next(sizes, 0)
        if not size and _USUAL_SUFFIXES.fullmatch(suffix[1]) and (stem := _STEM.match(lead[::-1])):
            size = len(stem[0].rstrip(".-"))
        if size > len(suffix[0]):
            folders = _FOLDERS.match(lead[::-1], size)
            start = end - (folders.end() if folders else size)
            yield Spot(Part.FILE, start, end, name=text[start:end])


def sheets_in(text: str, known: Collection[str]) -> Iterator[Spot]:
    """A spot is `sure` with a `!`, or with the word "sheet" and a name that is quoted or known."""
    if known:
        for found in _known_sheets(tuple(known)).finditer(text):
            cued = bool(found["before"] or found["after"])
            yield Spot(Part.SHEET, *found.span(), name=found["name"], sure=cued)
    for patterns in (_SHEETS, _PERHAPS_SHEETS) if _SHEET_CUES.search(text.lower()) else ():
        for found in (found for pattern in patterns for found in pattern.finditer(text)):
            name = found["name"].replace("''", "'")
            yield Spot(Part.SHEET, *found.span(), name=name, sure=patterns is _SHEETS)


def titled_slides_in(text: str) -> Iterator[Spot]:
    for pattern in _TITLED_SLIDES if "lide" in text or "幻灯片" in text else ():
        for found in pattern.finditer(text):
            yield Spot(Part.SLIDES, *found.span(), name=found["name"], sure=False)


@lru_cache(maxsize=16)
def _spellings(paths: tuple[str, ...]) -> dict[str, list[tuple[int, str]]]:
    """By suffix, the tails of each path with their lengths, the longest first."""
    tails = {
        "/".join(parts[first:])
        for path in paths
        for parts in (narrowed(path).split("/"), narrowed(join_location(path)).split("/"))
        for first in range(len(parts))
    }
    by_suffix: dict[str, list[tuple[int, str]]] = {}
    for tail in sorted(tails, key=len, reverse=True):
        by_suffix.setdefault(tail.rpartition(".")[2].lower(), []).append((len(tail), tail.lower()))
    return by_suffix


@lru_cache(maxsize=16)
def _known_sheets(names: tuple[str, ...]) -> re.Pattern[str]:
    spelled = sorted({narrowed(name).strip() for name in names} - {""}, key=len, reverse=True)
    marks = "[\"“”‘’'「」『』《》`*]{0,3}"
    return re.compile(
        rf"{_NOT_IN_A_WORD}(?:(?P<before>{_SHEET_WORD}(?: ?[:=])? ?){marks})?"
        rf"(?P<name>(?i:{'|'.join(map(re.escape, spelled)) or '(?!)'}))(?![A-Za-z0-9_])"
        rf"(?:(?P<after> ?{_BEFORE_CELL}| ?{_SHEET_WORD}|表(?![格明示]))|(?(before){marks}))"
    )
