"""Sets the parser against the real spellings and the places that were written down for them."""

from goldpin.documents.citations.citing import cite
from goldpin.documents.citations.grids import sheets_named
from goldpin.documents.citations.mentions import find_mentions
from goldpin.documents.citations.spellings import Part
from goldpin.model.places import Lines, column_letters
from support.citing import book_bytes, shelf_of
from support.data import data_path
from support.pages import pdf_bytes
from support.spelling_places import FILES, LOOK_ALIKES, PLACES

_SHEETS = sorted({p.partition("!")[0] for places in PLACES.values() for p in places if "!" in p})


def misread_lines():
    """What was read instead, for each line whose places or file are not exactly those expected."""
    lines, shelf = _lines(), shelf_of({"book.xlsx": book_bytes({name: {} for name in _SHEETS})})
    (book,) = shelf.documents(shelf.files)
    misread = {}
    for number, expected in PLACES.items():
        mentions = find_mentions(lines[number], FILES.values(), _SHEETS)
        placed = [(each, place) for each in mentions if (place := _place(each, book))]
        file = placed[-1][0].file if placed else None
        found = [place for _, place in placed]
        if found != expected or (file and file.name) != FILES.get(number):
            misread[number] = found
    return misread


def linked_look_alikes():
    """In a submission whose workbook has something in every cell that one could be taken for."""
    cells = {f"{column_letters(c)}{r}": r * c for r in range(1, 41) for c in range(1, 27)}
    pages = ["\n".join(f"{n}. Heading" for n in range(1, 8))] * 20
    shelf = shelf_of({"book.xlsx": book_bytes({"Data": cells}), "report.pdf": pdf_bytes(*pages)})
    lines = _lines()
    return {number: found for number in LOOK_ALIKES if (found := cite(lines[number], shelf))}


def _lines():
    text = data_path("citation_spellings.txt").read_text(encoding="utf-8")
    return dict(enumerate(text.splitlines(), 1))


def _place(mention, book):
    spot = mention.spot
    first, last = spot.first, spot.last
    numbers = first if first == last else f"{first}-{last}"
    place = {
        Part.CELLS: str(spot.cells),
        Part.ROWS: f"{first}:{last}",
        Part.COLUMNS: f"{column_letters(max(first, 0))}:{column_letters(max(last, 0))}",
        Part.LINES: str(Lines(first, last)),
        Part.PAGES: f"page={numbers}",
        Part.SLIDES: f"slide titled {spot.name}" if spot.name else f"slide={numbers}",
    }.get(spot.part)
    if mention.sheet and spot.part in (Part.CELLS, Part.ROWS, Part.COLUMNS):
        names = [sheet.name for sheet in sheets_named(book, mention.sheet)[0]]
        return f"{' or '.join(names)}!{place}"
    return place
