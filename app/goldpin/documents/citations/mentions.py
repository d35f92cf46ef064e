"""Reads a text into mentions: each place with its file, its sheet and what is said to be there."""

import re
from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import pairwise

from goldpin.documents.citations import hedges, names
from goldpin.documents.citations.claims import Claim, Force, claim_after, claim_before, quotes_in
from goldpin.documents.citations.spellings import Part, Spot, narrowed, place_after_file, places_in

MOST_CHARACTERS = 20_000
MOST_MENTIONS = 500

GRID = (Part.CELLS, Part.ROWS, Part.COLUMNS, Part.ROWS_OR_LINES)
_PROSE = (Part.PAGES, Part.SLIDES, Part.SECTION, Part.TABLE, Part.PARAGRAPHS)

_JOINS = re.compile(r"""(?:[ ,:#!>›→/(\[\]`*"”'’」》，的中里内-]|\bspans\b|\bat\b|\bin\b){0,8}""")
_BELONGS_TO = re.compile(r"""[`*]{0,2} (?:(?:of|in|on) (?:the )?(?:file )?|\()[`*"“']{0,2}""")
_LISTS = re.compile(r" ?(?:[,/、，&和与及]|,? ?and) ?")
_OPERATOR = re.compile(r"(?:[+*/×÷−^]|[0-9)] ?-|[A-Z]\() ?$")
# Quarters, halves, years, months, risks, tasks, versions, and codes such as CO2.
_LIKE_A_LABEL = re.compile(r"[HQ][1-4]|[MPRSTVWY][0-9]{1,2}|[A-Z]{2,3}[0-9]+|[A-Z](?:19|20)\d\d")


class Certainty(IntEnum):
    """That the words name a place at all."""

    LABEL = 0  # `Q3`: only if its quote is there
    BARE = 1  # `C11`: only if something is there
    SURE = 2


@dataclass(frozen=True)
class Named:
    """A file or a sheet. It is `stated` where the text ties the place to it."""

    name: str
    stated: bool
    number: int = 0  # of a sheet that is named by its position


@dataclass(frozen=True)
class Mention:
    """`link` spans the place, with the file and the sheet that lead up to it."""

    spot: Spot
    link: tuple[int, int]
    file: Named | None = None
    sheet: Named | None = None
    claim: Claim | None = None
    certainty: Certainty = Certainty.SURE
    sentence: str = ""  # the words around it

    @property
    def span(self) -> tuple[int, int]:
        start, end = self.link
        if self.claim and self.claim.force:
            return min(start, self.claim.start), max(end, self.claim.end)
        return start, end


def find_mentions(
    text: str, files: Collection[str] = (), sheets: Collection[str] = ()
) -> list[Mention]:
    """Known names of `files` and `sheets` are found even with spaces and without quotes."""
    return _Reader(narrowed(text[:MOST_CHARACTERS]), files, sheets).read()


class _Reader:
    def __init__(self, text: str, files: Collection[str], sheets: Collection[str]) -> None:
        self._text, self._sheets = text, {narrowed(name).strip() for name in sheets}
        self._spots = _spots(text, files, sheets)
        self._starts = [spot.start for spot in self._spots]
        self._mentions: list[Mention] = []
        self._read_to = 0
        self._file: Named | None = None
        self._sheet: Named | None = None

    def read(self) -> list[Mention]:
        at = 0
        while len(self._mentions) < MOST_MENTIONS and (spot := self._next(at)):
            self._take(self._chain(spot))
            at = max(spot.end, self._read_to)
        self._take_quotes(len(self._text))
        return self._mentions[:MOST_MENTIONS]

    def _next(self, at: int) -> Spot | None:
        index = bisect_left(self._starts, at)
        return self._spots[index] if index < len(self._spots) else None

    def _chain(self, first: Spot) -> list[Spot]:
        """Spots that name one place together: `a.xlsx, sheet X, cell B7`, `line 3 of a.md`."""
        chain = [first]
        while following := self._next(chain[-1].end):
            last, parts = chain[-1], {spot.part for spot in chain}
            gap = self._text[last.end : following.start]
            if last.part is Part.FILE and following.part is Part.SHEET and not following.sure:
                after = self._next(following.end)
                joins = gap == "#" or bool(after and self._joins(following, after))
                joins = joins and self._joins(last, following)
            else:
                joins = parts <= {Part.FILE, Part.SHEET} and self._joins(last, following)
            owns = following.part is Part.FILE or (
                following.part is Part.SHEET and first.part in GRID and self._is_sheet(following)
            )
            if following.part in parts or not (joins or (owns and self._owns(last, following))):
                break
            chain.append(following)
        return chain

    def _joins(self, outer: Spot, inner: Spot) -> bool:
        fits = inner.part in GRID if outer.part is Part.SHEET else inner.part is not Part.FILE
        return fits and bool(_JOINS.fullmatch(self._text, outer.end, inner.start))

    def _owns(self, inner: Spot, outer: Spot) -> bool:
        """`B7 of a.xlsx`, but not `B7 (a.xlsx B8)`, where the name has a place of its own."""
        after = self._next(outer.end)
        return bool(_BELONGS_TO.fullmatch(self._text, inner.end, outer.start)) and not (
            after and after.start - outer.end < 2 and self._joins(outer, after)
        )

    def _is_sheet(self, spot: Spot) -> bool:
        return spot.sure or bool(spot.first) or spot.name in self._sheets

    def _take(self, chain: list[Spot]) -> None:
        by_part = {spot.part: spot for spot in chain}
        file, sheet = by_part.pop(Part.FILE, None), by_part.pop(Part.SHEET, None)
        spot = next(iter(by_part.values()), None) or sheet or chain[0]
        link = chain[0].start, chain[-1].end
        previous = self._mentions[-1] if self._mentions else None
        listed = bool(previous) and self._continues(previous, chain)
        if spot is sheet and not (file or spot.sure or spot.first or self._is_cued(spot)):
            # A sheet's name without the word "sheet" only hints at where later cells are.
            self._sheet = Named(spot.name, False) if spot.name in self._sheets else self._sheet
            return
        if file:
            self._file, self._sheet = Named(file.name, True), None
        if sheet:
            self._sheet = Named(sheet.name, sheet.sure, sheet.first)
        mention = Mention(
            spot,
            link,
            self._file and replace(self._file, stated=bool(file)),
            self._sheet and replace(self._sheet, stated=bool(sheet and sheet.sure)),
            sentence=hedges.sentence_around(self._text, *link),
        )
        if previous and listed and not sheet:
            mention = replace(mention, file=previous.file, sheet=previous.sheet)
        mention = replace(mention, claim=self._claim(mention, previous if listed else None))
        if spot.part is Part.CELLS and not spot.sure:
            placed = bool(file or (sheet and self._is_sheet(sheet)))
            mention = replace(mention, certainty=self._certainty(mention, placed, listed))
        self._take_quotes(mention.span[0])
        self._read_to = max(link[1], mention.claim.end if mention.claim else 0)
        if not (previous and self._lies_within(previous, mention)):
            self._mentions.append(mention)
            self._share_out()

    def _share_out(self) -> None:
        """`B4 and B5 are 1 and 2` gives each cell its own figure."""
        claim = self._mentions[-1].claim
        count = len(claim.figures) if claim else 0
        cells = self._mentions[-count:]
        if not claim or not 1 < count == len(cells) or any(each.claim for each in cells[:-1]):
            return
        if all(b.spot.cells and self._continues(a, [b.spot]) for a, b in pairwise(cells)):
            for index, (each, figure) in enumerate(zip(cells, claim.figures, strict=True), -count):
                own = replace(claim, figures=(figure,), tail="")
                if index < -1:
                    own = replace(own, start=each.link[1], end=each.link[1])
                self._mentions[index] = replace(each, claim=own)

    def _is_cued(self, sheet: Spot) -> bool:
        return sheet.end - sheet.start > len(sheet.name)

    def _continues(self, previous: Mention | None, chain: list[Spot]) -> bool:
        spot = chain[0]
        if not previous or len(chain) > 1 or previous.spot.part is not spot.part:
            return False
        in_list = _LISTS.fullmatch(self._text, previous.link[1], spot.start)
        return spot.listed or (spot.part is Part.CELLS and bool(in_list))

    def _lies_within(self, outer: Mention, inner: Mention) -> bool:
        """The row of a table or the paragraph of a page is not the file's own."""
        small = inner.spot.part in (*GRID[1:], Part.LINES, Part.PARAGRAPHS)
        adjacent = _JOINS.fullmatch(self._text, outer.link[1], inner.link[0])
        return small and outer.spot.part in _PROSE[:-1] and bool(adjacent)

    def _claim(self, mention: Mention, listed_after: Mention | None) -> Claim | None:
        text, (start, end), spot = self._text, mention.link, mention.spot
        following = self._next(end)
        while following and following.part is Part.SHEET and not following.sure:
            following = self._next(following.end)
        limit = following.start if following else len(text)
        in_cells = spot.part is Part.CELLS
        claim = claim_after(text, end, limit, in_cells=in_cells)
        if not claim or claim.is_vague:
            before = claim_before(text, self._read_to, start)
            claim = (before and before.at_most(Force.UNSURE if in_cells else Force.FIRM)) or claim
        if not claim:
            return None
        lead = hedges.clause_before(text, min(start, claim.start))
        if hedges.denies_or_wishes(lead):
            return claim.at_most(Force.ASIDE)
        shared = listed_after is not None and not listed_after.claim
        worked_out = in_cells and (
            _OPERATOR.search(lead.rstrip("*")) or (hedges.derives(lead) and not claim.equated)
        )
        dashed = in_cells and re.search("[0-9][-–]", text[spot.start : spot.end])
        unsure = shared or worked_out or dashed or (in_cells and hedges.is_supposed(text, start))
        return claim.at_most(Force.UNSURE) if unsure else claim

    def _certainty(self, mention: Mention, placed: bool, listed: bool) -> Certainty:
        """Of a cell without the word "cell". It is `placed` by a file or a sheet before it."""
        spot, previous = mention.spot, self._mentions[-1] if self._mentions else None
        among_cells = previous is not None and previous.spot.part is Part.CELLS
        label = _LIKE_A_LABEL.fullmatch(spot.name)
        if placed:
            return (
                Certainty.BARE
                if label and self._text[spot.start - 1] not in "!#"
                else Certainty.SURE
            )
        if previous and listed and (not label or previous.link[1] + 1 == mention.link[0]):
            return previous.certainty
        if previous and among_cells and mention.claim and mention.claim.equated:
            return min(previous.certainty, Certainty.BARE) if label else Certainty.BARE
        return Certainty.LABEL if label else Certainty.BARE

    def _take_quotes(self, until: int) -> None:
        for claim in quotes_in(self._text, self._read_to, until):
            span = claim.start, claim.end
            file = self._file and replace(self._file, stated=False)
            if not hedges.denies_or_wishes(hedges.clause_before(self._text, claim.start)):
                self._mentions.append(Mention(Spot(Part.QUOTE, *span), span, file, claim=claim))


def _spots(text: str, files: Collection[str], sheets: Collection[str]) -> list[Spot]:
    """In order and without overlaps: of two that start together, the longer."""
    named = list(names.files_in(text, files))
    # Blanked, so that no sheet or cell is seen inside a file's name.
    characters = list(text)
    for file in named:
        characters[file.start : file.end] = "\0" * (file.end - file.start)
    rest = "".join(characters)
    own = [
        spot
        for file in named
        if not file.name.lower().endswith(("xlsx", "xlsm", "xls", "csv", "tsv"))
        and (spot := place_after_file(text, file.end))
    ]
    places = [*own, *places_in(rest), *names.titled_slides_in(rest)]
    found = list(names.sheets_in(rest, sheets))
    # A word that may be a sheet's name gives way to anything surer.
    firm = _apart([*named, *(spot for spot in found if spot.sure), *places])
    taken = {offset for spot in firm for offset in range(spot.start, spot.end)}
    loose = [s for s in found if not s.sure and taken.isdisjoint(range(s.start, s.end))]
    return _apart([*firm, *loose])


def _apart(spots: list[Spot]) -> list[Spot]:
    kept: list[Spot] = []
    for spot in sorted(spots, key=lambda spot: (spot.start, -spot.end)):
        if not kept or spot.start >= kept[-1].end:
            kept.append(spot)
    return kept
