"""Submissions in memory, to cite from."""

from functools import cache
from hashlib import sha256
from io import BytesIO

import openpyxl

from goldpin.documents.citations.citing import cite
from goldpin.documents.citations.shelf import Shelf
from goldpin.documents.reading import read_complete
from goldpin.model.files import FileKind, PreservedFile

_parsed = cache(read_complete)


def book_bytes(sheets):
    """Cells by place, by sheet. A cell is a value, or a value and its number format."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        for place, content in cells.items():
            value, *code = content if isinstance(content, tuple) else (content,)
            sheet[place] = value
            if code:
                sheet[place].number_format = code[0]
    book.save(data := BytesIO())
    return data.getvalue()


def shelf_of(contents, absent=()):
    """From bytes by path, as pins spell it."""
    files = {_file(path, data): data for path, data in contents.items()}
    return Shelf(list(files), lambda asked: [_parsed(f.name, files[f]) for f in asked], absent)


def outcomes(text, shelf, scope=()):
    return [(each.status.value, each.location) for each in cite(text, shelf, scope)]


def statuses(text, shelf):
    return " ".join(status for status, _ in outcomes(text, shelf))


def _file(path, data):
    folder, _, rest = path.partition("/")
    digest = sha256(data).hexdigest()
    if folder == "history":
        checkpoint, _, name = rest.partition("/")
        return PreservedFile(name, digest, FileKind.DELIVERABLE, checkpoint)
    if folder == "inputs":
        return PreservedFile(rest, digest, FileKind.INPUT)
    return PreservedFile(path, digest, FileKind.DELIVERABLE)
