"""Evidence that quotes cells of the real workbooks, rightly and wrongly, in many spellings."""

import random
import re
from collections import Counter
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal

from goldpin.documents.citations.citing import cite
from goldpin.documents.workbook.book import Workbook
from goldpin.model.places import Cells, column_letters, join_location
from support.citing import shelf_of
from support.data import data_path

PLACES = (
    "{quoted_sheet}!{cell}",
    "{sheet}!{cell}",
    "{file}, {sheet}!{cell}",
    "output/submission/{file}: {quoted_sheet}!{cell}",
    "{location}",
    "{file}, sheet “{sheet}”, cell {cell}",
    "submission/{file} 工作表“{sheet}”的 {cell} 单元格",
    "Cell {cell} of the “{sheet}” tab",
)
VALUES = (
    "{} = {}",
    "{}={}",
    "{} -> {}",
    "{} shows {}.",
    "{}: {}",
    "{} 为 {}。",
    "{} “{}”",
    "{} ({})",
)
WORDS = ("{}='{}'", '{} = "{}"', "{} “{}”", "{} reads “{}”.", "{} 显示「{}」", "{} = {}")
FORMULAS = ("{}={}", "{} is {}", "{}: `{}`", "{} 的公式为 {}", "{} = '{}'")


def trial(cells_per_book, seed=5, folder="deliverables"):
    """Counts by truth and status, and the evidence that was called what it must not be."""
    chance, counts, wrong = random.Random(seed), Counter(), []
    for path in sorted(data_path(folder).rglob("*.xlsx")):
        shelf = shelf_of({path.name: path.read_bytes()})
        (book,) = shelf.documents(shelf.files)
        if not isinstance(book, Workbook):
            continue
        counts["workbooks"] += 1
        filled = [(s, *at) for s in book.sheets for at in book.filled_cells(s, s.used)]
        filled = [(s, r, c) for s, r, c in filled if s.block_at(r, c).left == c]
        for sheet, row, column in chance.sample(filled, min(cells_per_book, len(filled))):
            for is_true, form, quote in _quotes(book.shown(sheet, row, column), chance):
                place = _place(path.name, sheet.name, row, column, chance)
                text = chance.choice(form).format(place, quote)
                found = [each.status for each in cite(text, shelf)]
                counts[is_true, found[0].value if found else "unlinked"] += 1
                if any(s.failed for s in found) if is_true else found[:1] == ["confirmed"]:
                    wrong.append((is_true, text))
    return counts, wrong


def _place(file, sheet, row, column, chance):
    return chance.choice(PLACES).format(
        file=file,
        sheet=sheet,
        quoted_sheet="'{}'".format(sheet.replace("'", "''")),
        cell=f"{column_letters(column)}{row}",
        location=join_location(file, str(Cells(sheet, row, column, row, column))),
    )


def _quotes(cell, chance):
    if formula := cell.typed_formula:
        yield True, FORMULAS, formula
        moved = re.sub(
            r"(?<=[A-Z$])[0-9]+(?![(!'])", lambda n: str(int(n[0]) + 1), formula, count=1
        )
        if moved != formula:
            yield False, FORMULAS, moved
    if not cell.has_value or not cell.text.strip():
        return
    plain = cell.plain(cell.value)
    if cell.number is None:
        yield True, WORDS, cell.text
        yield False, WORDS, _altered_words(cell.text, chance)
    elif not isinstance(plain, str):
        yield True, VALUES, cell.text
        for spell in chance.sample(_spellings(cell.number), 2):
            yield True, VALUES, spell(cell.number)
            altered = spell(_altered(cell.number, chance))
            # A half may be rounded either way.
            if altered not in {spell(cell.number * (1 + nudge)) for nudge in (0, 1e-12, -1e-12)}:
                yield _is_shown(altered, cell), VALUES, altered
    elif re.match(r"\d{4}-", plain):
        day = date.fromisoformat(plain[:10])
        yield True, VALUES, cell.text
        form = chance.choice(("%Y-%m-%d", "%m/%d/%Y", "%d %B %Y", "%b %d, %Y", "%Y年%m月%d日"))
        yield True, VALUES, day.strftime(form)
        yield False, VALUES, (day + timedelta(chance.choice((-1, 1, 7, 365)))).strftime(form)


def _spellings(number):
    def rounded(decimals, scale=1, unit="", lead=""):
        def spell(value):
            exact = Decimal(repr(value)) / Decimal(scale)
            return f"{lead}{exact.quantize(Decimal(10) ** -decimals, ROUND_HALF_UP):,}{unit}"

        return spell

    spellings = [repr, rounded(4), rounded(2), rounded(2, lead="$"), rounded(0)]
    if abs(number) < 2:
        spellings += [rounded(1, "0.01", "%"), rounded(2, "0.01", "%")]
    if abs(number) >= 1e4:
        spellings += [rounded(1, 1000, "k"), rounded(2, 10_000, " 万元")]
    if abs(number) >= 1e6:
        spellings += [rounded(2, 10**6, " million", "USD "), rounded(4, 10**8, "亿")]
    return spellings


def _altered(number, chance):
    changes = (number + 1, number - 1, number * 1.01, number * 1.3, number * 10, -number)
    return chance.choice([each for each in changes if each != number])


def _is_shown(spelling, cell):
    """An alteration that the cell's own format rounds away is still a true quote."""
    shown, written = (re.sub(r"[^0-9.%-]", "", each) for each in (cell.text, spelling))
    return re.sub(r"\.0*$", "", shown) == re.sub(r"\.0*$", "", written)


def _altered_words(text, chance):
    if parts := list(re.finditer(r"[0-9]+|[^\W\d_]+", text)):
        part = chance.choice(parts)
        other = str(int(part[0]) + 7) if part[0].isdecimal() else "quagga"
        return text[: part.start()] + other + text[part.end() :]
    return "quagga"
